from kivy.input.motionevent import MotionEvent


class Finger(MotionEvent):
    def __init__(self, x, y):
        super().__init__("finger", 1, (x, y), is_touch=True, type_id="touch")

    def depack(self, args):
        self.sx, self.sy = args
        self.profile = ["pos"]
        super().depack(args)
