"""USB arcade encoders and gamepads, as the button box or a part of it. Either kind is a pad."""
