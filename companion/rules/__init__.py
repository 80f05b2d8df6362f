"""The rules. `referee` is the way in; the modules beside it serve every game."""
