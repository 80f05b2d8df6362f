"""A walk through the phones' pages. Each tour yields a name, and whose page it is, at every new sight.

It is in whatever language is spoken, so it knows a key by its message.
"""

from contextlib import ExitStack
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from companion.editions.documents import SHIPPED, shipped_edition
from companion.language.phrases import tr
from companion.refusal import is_refused
from companion.store.formats import FILE_NAME
from companion.table import inputs as i
from companion.table.requests import Request, Seat
from companion.words.cards import deck_card_text, effect_label
from hardware.photo.advice import Flaw
from tests.support import fake_reader
from tests.support.artwork import with_artwork
from tests.support.bot import Bot
from tests.support.box import Box
from tests.support.browser import PHONE, TELEVISION, Phone
from tests.support.game import LONG, Game, build, give
from tests.support.page_reader import PageReader
from tests.support.phones import Served, meanwhile
from tests.support.wires import eventually
from ui.copying import Copying
from ui.photographing import Photographing

NAMES = ("Ann", "Bob", "Cy", LONG, "Zoë", "Fay", "Gus", "Hal")
IN_MILLIONS = ('| id = "big"', '| name = "Big City"', '| like = "classic"', "| smallest_note = 10K")


NEVER_TRANSLATED = (
    *(*NAMES, "Dee", "Big City", "Captain", "Blackbeqrd", "hornswaggler", ".backup", "W" * 60),
    *(shipped_edition(each).name for each in SHIPPED),
    *{space.name for each in SHIPPED for space in shipped_edition(each).spaces if space.name},
)


def well_under_way(new):
    """The lines of a bots' game, up to a roll that is late in it."""
    game, lines, at_rolls = Game(new), [], []
    bot = Bot(game, Random(1))
    while not game.state.over and len(lines) < 400:
        if game["waiting"] == "roll":
            at_rolls.append(len(lines))
        lines.append(bot.next_line())
        game.play(lines[-1])
    return lines[: at_rolls[-4]]


def every_theme(open_table):
    looks = {(shipped_edition(each).theme, shipped_edition(each).rules): each for each in SHIPPED}
    for edition in looks.values():
        names = NAMES[: shipped_edition(edition).max_players]
        new = f"new {edition} {' '.join(names)} seed=1"
        box, join = open_table(new, *well_under_way(new))
        yield f"{edition}-wallet", join(box.state.name(box.state.roller))
        yield f"{edition}-scoreboard", (scoreboard := join(None))
        meanwhile(box, "end")
        yield f"{edition}-story", scoreboard


def a_monopoly_game(open_table):
    deeds = (give("Bob", 6, 8, 9, 16, 18, 5), give("Ann", 1, 3, 21), give("Cy", 37, 39, 12))
    box, join = open_table(
        "new pet-shop Ann Bob Cy Dee",
        *deeds,
        build(2, 6, 8, 9),
        build("hotel", 37, 39),
        "mortgage 5",
        "land Dee 19",
    )
    bob, dee = join("Bob"), join("Dee")
    my_deeds = tr("My {deeds}", deeds=box.state.edition.words.deeds)
    yield "offer", dee
    dee.tap(tr("Auction it"))
    box.banker.ask(Request(Seat(2), "bid", i.PlaceBid(2, 210)))
    box.wait(3)
    bob.sees(tr("Going once…"))
    yield "auction", bob
    yield "auction-scoreboard", join(None)
    box.wait(4)
    bob.tap(my_deeds, box.state.edition.shown_names[8])
    yield "title-deed", bob
    bob.tap(tr("Sell down"))
    yield "sell-down", bob
    bob.tap(tr("phone’s tab|Ledger"))
    yield "ledger", bob
    bob.tap(tr("phone’s tab|Trade"))
    yield "trade-partners", bob
    bob.tap("Cy", box.state.edition.shown_names[5], box.state.edition.shown_names[19])
    bob.type(
        tr("Cash from {name}, who has {cash}", name="Bob", cash=box.state.edition.money(box.cash("Bob"))),
        "150",
    )
    yield "trade-draft", bob
    bob.tap(tr("See the result"))
    yield "trade-review", bob
    bob.tap(tr("Send to {name}", name="Cy"))
    yield "trade-offered", (cy := join("Cy"))
    bob.tap(my_deeds, box.state.edition.shown_names[5], tr("Pay off"))
    cy.sees(tr("The deal with {name} is off", name="Bob"))
    yield "trade-overtaken", cy
    meanwhile(box, "land Dee 7")
    yield "cards", dee
    dee.tap(tr("Another card"))
    yield "new-card", dee
    dee.tap(effect_label(box.state.edition, "none"))
    meanwhile(box, "land Bob 37", "claim Cy")
    bob.tap(tr("phone’s tab|Play"), tr("Raise cash"))
    yield "raise-cash", bob
    cy.tap(tr("Let {name} off", name="Bob"))
    yield "letting-off", cy


def small_pirates(open_table):
    box, join = open_table("new pirate-opoly Ann Bob deal=off", "roll 4", "pay")
    box.send(i.ChooseSums("Bob", "count"))
    ann, bob = join("Ann"), join("Bob")
    yield "one-die", bob
    bob.tap(tr("Die {face}", face=4))
    yield "claim", ann
    ann.tap(box.state.edition.words.shout)
    yield "pay", bob
    bob.tap(tr("Pay {amount}", amount=box.state.edition.money(2)), tr("Lay {note}", note="1"))
    yield "count-it-out", bob
    box.send(i.ChooseSums("Bob", "change"))
    bob.sees(tr("{name}, what will you have left?", name="Bob"))
    yield "what-is-left", bob
    ann.go_offline()
    yield "out-of-touch", ann
    box.send(i.Invite("Bob", None))
    bob.is_line("closed")
    yield "cut-off", bob


def in_millions(open_table):
    _, join = open_table(*IN_MILLIONS, "new big Ann Bob Cy", give("Ann", 37, 39), "land Ann 5", "decline")
    yield "millions-auction", join("Ann")
    yield "millions-scoreboard", join(None)


def junior_cards(open_table):
    box, join = open_table("new junior Ann Bob", give("Bob", 4), "roll 3")
    yield "junior-cards", (ann := join("Ann"))
    card = next(card for card in box.view.game.known_cards if card.effect == "free-space")
    ann.tap(deck_card_text(box.state.edition, card))
    yield "junior-free-space", ann
    meanwhile(box, "card token Bob", "card none")
    yield "junior-any-place", join("Bob")


def photographing(open_table):
    box, join = open_table("new pirate-opoly Ann Bob")
    with fake_reader.FakeReader() as reader:
        work = Photographing(box.state.edition, box.banker.pictures, lambda: None)
        yield "photograph", (phone := join(work))
        work.take(b"a picture")
        reader.job.finish(fake_reader.outline(Flaw.DARK))
        phone.pick(tr("Corner {number}", number=1))
        yield "photograph-outline", phone
        work.read(fake_reader.CORNERS)
        phone.sees(tr("Reading the board…"))
        yield "photograph-reading", phone
        reader.job.finish(fake_reader.pirates())
        phone.sees(tr("Now look at the table"))
        yield "photograph-names", phone


def copies(open_table):
    box, join = open_table("new classic Ann Bob", saved_in=lambda folder: folder / FILE_NAME)
    work = Copying(box.banker, box.state.edition, lambda: None)
    yield "copies", (phone := join(work))
    work.tell(work.make().when_sent)
    phone.sees(tr("The copy has been sent"))
    yield "copies-sent", phone
    assert is_refused(lambda: work.bring_back("W" * 99, b"a cat"))
    phone.sees("WWW")
    yield "copies-refused", phone


def with_pictures(open_table):
    lines = ("new classic Ann Bob", give("Bob", 1, 3, 5), build(2, 1, 3), "mortgage 5", "roll 5 6")
    _, join = open_table(*lines, saved_in=lambda folder: with_artwork(folder, "classic"))
    yield "artwork-offer", join("Ann")
    yield "artwork-scoreboard", join(None)
    yield "artwork-roll", join("Bob")


TOURS = (
    photographing,
    copies,
    with_pictures,
    junior_cards,
    every_theme,
    a_monopoly_game,
    small_pirates,
    in_millions,
)


def walk(tour, browser):
    """Each stop of a tour: its name, the window, and whether that is a scoreboard."""

    def open_page(link, box, is_scoreboard):
        return Phone(browser, link, box, TELEVISION if is_scoreboard else PHONE, is_resized="/at/" in link)

    for name, phone in _stops(tour, open_page):
        if not phone.is_offline and phone.tab.get_attribute("body", "data-line") in ("lost", "open"):
            phone.catch_up()
        yield name, phone, phone.tab.locator(".scoreboard").count() > 0


def read_through(tour):
    """Each stop of a tour, with no browser: its name, and all its words."""
    for name, reader in _stops(tour, lambda link, box, _: PageReader(link, box)):
        yield name, reader.words()


def _stops(tour, open_page):
    with ExitStack() as opened:

        def open_table(*lines, saved_in=None, **how):
            opened.close()
            if saved_in:  # the folder must outlast the table, since Windows removes no file that is open
                how["path"] = saved_in(Path(opened.enter_context(TemporaryDirectory())))
            box = opened.enter_context(Box(*lines, **how))
            served = opened.enter_context(Served(box))

            def join(name):
                """A player's page, the scoreboard, or the link that is opened for a purpose."""
                if isinstance(name, str | None):
                    return opened.enter_context(open_page(served.link(name), box, name is None))
                served.service.link.open(name)
                address = eventually(lambda: served.service.link.address)
                return opened.enter_context(open_page(address, box, False))

            return box, join

        yield from tour(open_table)
