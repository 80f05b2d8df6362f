"""The console's screens, as sysfs shows them."""


def plug_screen(root, connector, mode, number):
    """With no mode, it is a socket with nothing in it."""
    folder = root / "sys/class/drm" / connector
    folder.mkdir(parents=True)
    (root / "dev/dri" / connector.partition("-")[0]).mkdir(parents=True, exist_ok=True)
    (folder / "connector_id").write_text(f"{number}\n")
    (folder / "modes").write_text(f"{mode}\n640x480\n" if mode else "")
    (folder / "status").write_text("connected\n" if mode else "disconnected\n")
