"""The phones’ wallets and the scoreboard: a small web server, which runs only while phones are on."""
