"""A family whose app is in another language, while its test goes on in English."""

from companion.language.current import language
from companion.table.reports import Alert, Device
from tests.support.app import Family


class ForeignFamily(Family):
    """For use while `interpreting`."""

    def __init__(self, *lines, **how):
        self.told = []  # what the test has made up for a device or an alert to say
        super().__init__(*lines, **how)

    def send(self, *items):
        self.told += [str(item.text) for item in items if isinstance(item, Alert | Device)]
        self.told += [str(item.detail) for item in items if isinstance(item, Device)]
        super().send(*items)

    @property
    def keys(self):
        return [language().readings(name)[0] for name in super().keys]

    @property
    def text(self):
        return "\n".join(language().readings(line)[0] for line in super().text.split("\n"))

    def targets_called(self, name):
        return [target for target in self.app.sheet.targets if name in language().readings(target.name)]
