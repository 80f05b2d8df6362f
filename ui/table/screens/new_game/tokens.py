"""Each player picks a creature and a colour."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from companion.language.phrases import tr
from companion.store.profiles import COLOURS, CREATURES, PARROTS, Token, creature_set
from companion.table.inputs import PickToken
from companion.words.screens import new_game as say
from ui.look.colours import DISCS, ink_on
from ui.look.geometry import Rect
from ui.table.navigator import Navigator
from ui.table.screen import Screen
from ui.table.toolkit.sheet import Sheet, chosen
from ui.table.widgets.players import pick_player
from ui.table.widgets.tokens import draw_token


class TokensScreen(Screen):
    """The creatures and the colours. Taking another player's swaps it for your own."""

    def __init__(self, nav: Navigator, names: Sequence[str], seat: int = 0) -> None:
        super().__init__(nav)
        self._names = names
        self._seat = seat

    def draw(self, sheet: Sheet, area: Rect) -> None:
        body, corner = self.frame(sheet, area, say.PICK_TOKEN.format(name=self._names[self._seat]), 130)
        sheet.key(corner, tr("Done"), self.nav.back, "main", picture="tick")
        players, body = body.top(56)
        pick_player(sheet, players, enumerate(self._names), self._seat, partial(setattr, self, "_seat"))
        which, own = creature_set(self.edition), self.tokens[self._seat]
        if which == PARROTS:
            tokens = list(map(Token, CREATURES[which], COLOURS))
        else:
            tokens = [replace(own, creature=creature) for creature in CREATURES[which]]
            colours, body = body.bottom(68)
            self._colours(sheet, colours, own)
        for token, cell in zip(tokens, body.grid(4, 2), strict=True):
            sheet.face(cell, chosen(token == own))
            draw_token(sheet, cell, token)
            sheet.target(cell, token.creature, partial(self._pick, token))

    def _colours(self, sheet: Sheet, row: Rect, own: Token) -> None:
        for colour, cell in row.across(COLOURS):
            sheet.box(cell, DISCS[colour])
            if colour == own.colour:
                sheet.picture(cell.middle(40), "tick", ink_on(DISCS[colour]))
            sheet.target(cell, colour, partial(self._pick, replace(own, colour=colour)))

    def _pick(self, token: Token) -> None:
        tokens = self.tokens
        own = tokens[self._seat]
        for seat, (name, theirs) in enumerate(zip(self._names, tokens, strict=True)):
            if seat == self._seat:
                new = token
            else:
                creature = own.creature if theirs.creature == token.creature else theirs.creature
                new = Token(creature, own.colour if theirs.colour == token.colour else theirs.colour)
            if new != theirs:
                self.nav.send(PickToken(name, creature_set(self.edition), new))
