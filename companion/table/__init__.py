"""The running table: the banker's thread, requests, permissions, the controls and the clock."""
