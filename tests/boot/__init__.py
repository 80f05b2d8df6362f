"""`make boot-check`: the real install, booted in an emulator. docs/hardware.md says what it proves."""
