"""What a game is made of: its state, commands, events and history."""
