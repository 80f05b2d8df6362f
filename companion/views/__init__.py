"""A game put into words and figures, for any screen to show."""
