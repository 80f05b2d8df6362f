import pytest

from hardware.buttons import ButtonBox
from hardware.oled import Oled
from tests.support.wires import Fingers, eventually


@pytest.fixture
def fingers(monkeypatch):
    return Fingers(monkeypatch)


@pytest.fixture
def wire_buttons(opened):
    def wire(box, open_pins):
        buttons = ButtonBox(open_pins, box.banker.send, retry=0.01)
        buttons.start()
        opened.callback(buttons.stop)
        return eventually(lambda: box.device("buttons"))

    return wire


@pytest.fixture
def wire_oled(opened):
    def wire(box, controller="ssd1306"):
        oled = Oled(controller, box.banker.send, box.clock, check=0.005)
        box.banker.watch(oled.take)
        oled.start()
        opened.callback(oled.stop)
        return eventually(lambda: box.device("oled"))

    return wire
