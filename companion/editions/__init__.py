"""Editions: the board, words and colours of a game, as data."""
