"""What people use: the command, the script and the touchscreen."""
