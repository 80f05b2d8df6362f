"""Presses and taps become commands, with allowances for small hands."""
