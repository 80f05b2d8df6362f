"""Pirate-opoly on a real table, with paper Bits. It shares no code with the app, so it can check it."""

from itertools import cycle

BOARD = "A p1 p1 ? l2 l2 B S k2 k2 ? o3 o3 ? T r3 r3 ? y4 y4 B G g4 g4 ? b5 b5 ?".split()  # noqa: SIM905
CARDS = (("collect", 2), ("pay", 3), ("pay", 1), ("none", 0))  # made up: the real deck is unknown


class PaperGame:
    def __init__(self, state, board=BOARD):
        self.board = board
        self.names = [player.name for player in state.players]
        self.cash = [player.cash for player in state.players]
        self.owners = [deed.owner for deed in state.deeds]
        self.pawns = [0] * len(self.names)
        self.turn = state.roller
        self.pot = 0
        self.over = False
        self._deck = cycle(CARDS)

    @property
    def winners(self):
        return [name for name, cash in zip(self.names, self.cash, strict=True) if cash == max(self.cash)]

    def matches(self, state):
        assert [player.cash for player in state.players] == self.cash
        assert [player.position for player in state.players] == self.pawns
        assert [deed.owner for deed in state.deeds] == self.owners
        assert (state.pot, state.over) == (self.pot, self.over)
        return self.over or state.roller == self.turn

    def play(self, die, shouts=True):
        """One turn. Returns what the players must then tell a banker."""
        seat, self.turn = self.turn, (self.turn + 1) % len(self.names)
        laps, at = divmod(self.pawns[seat] + die, len(self.board))
        self.pawns[seat] = at
        self.cash[seat] += 2 * laps
        space, owner = self.board[at], self.owners[at]
        if space == "T":
            self.cash[seat], self.pot = self.cash[seat] + self.pot, 0
        elif space == "B":
            self.pot += self._pay(seat, 2)
            return self._then_pay()
        elif space == "G":
            self.pawns[seat] = self.board.index("S")
            self._pay(seat, 5)
            return self._then_pay()
        elif space == "?":
            return self._draw(seat)
        elif len(space) == 2 and owner is None:
            return self._buy(seat, at)
        elif len(space) == 2 and owner != seat and shouts:
            pair = [self.owners[p] for p, other in enumerate(self.board) if other == space] == [owner] * 2
            paid = self._pay(seat, 2 * int(space[1]) if pair else int(space[1]))
            self.cash[owner] += paid
            return self._then_pay(("claim", self.names[owner]))
        return []

    def _buy(self, seat, at):
        if self.owners.count(seat) == (12 if len(self.names) == 2 else 6):
            return []
        self._pay(seat, int(self.board[at][1]))
        self.owners[at] = None if self.over else seat
        return self._then_pay()

    def _draw(self, seat):
        effect, amount = next(self._deck)
        if effect == "pay":
            self._pay(seat, amount)
            return self._then_pay(("card", effect, amount))
        self.cash[seat] += amount
        return [("card", effect, amount)]

    def _pay(self, seat, amount):
        paid = min(amount, self.cash[seat])
        self.cash[seat] -= paid
        self.over = paid < amount
        return paid

    def _then_pay(self, *first):
        return [*first] if self.over else [*first, ("pay",)]
