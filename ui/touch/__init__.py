"""The Kivy touchscreen. Importing `app` opens a window."""
