"""Game scripts: a game written down, one action a line."""
