"""The devices in the box. None of this has run on a real Pi yet."""
