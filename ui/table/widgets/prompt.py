"""The table's panel: what just happened, and the one open question as a picture with a caption."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import product

from msgspec.structs import replace

from companion.dialogs.parts import Key
from companion.game.questions import asked_seat, awaits_roll
from companion.language.phrases import Phrase
from companion.table.snapshot import GameSnapshot
from companion.views.asked import ToOwnUp, is_a_call
from companion.words.wording import sentences
from ui.look.geometry import TARGET, Rect
from ui.table.toolkit import sizes
from ui.table.toolkit.lettering import width
from ui.table.toolkit.sheet import Action, Sheet
from ui.table.widgets.deal import deal
from ui.table.widgets.dialog_key import dialog_key
from ui.table.widgets.instructions import MOST_CHIPS, fits_whole, instruction_picture, instructions_text
from ui.table.widgets.players import mark_of, player_key
from ui.table.widgets.question_pictures import question_picture

NEWS_HEIGHT = 38
KEYS_HEIGHT = 56
LEAST_PICTURE = 40
LINE, LEAST_QUESTION = 18, 80  # an instruction takes a third line, if the question can spare it

Press = Callable[[Key], object]


def shows_deal(game: GameSnapshot) -> bool:
    state = game.state
    is_opening = game.history.length == 0 and awaits_roll(state) and not isinstance(game.asked, ToOwnUp)
    return is_opening and any(deed.owner is not None for deed in state.deeds)


def prompt(
    sheet: Sheet,
    area: Rect,
    game: GameSnapshot,
    replies: Sequence[Key],
    press: Press,
    see_to_do: Action,
    is_low: bool = False,
) -> None:
    """Draw the panel. A low one has small words, as one with keys does, to leave room for the picture."""
    state, question = game.state, game.prompt
    is_tight = is_low or bool(replies)
    if len(replies) > 4:
        rows, area = area.bottom(2 * TARGET + 4, 3)
        for cell, reply in zip(rows.grid(-(-len(replies) // 2), 2, 4), replies, strict=False):
            _reply(sheet, cell, reply, press)
    elif replies:
        row, area = area.bottom(KEYS_HEIGHT, 3)
        reply_keys(sheet, row, game, replies, press)
    if shows_deal(game):
        deal(sheet, area, state)
        return
    area = _news(sheet, area, game, see_to_do)
    if not is_tight and question.scene:
        scene, area = area.top(20, 0)
        sheet.text(scene, question.scene, sizes.SMALL, sheet.theme.quiet, align="centre", elastic=True)
    is_short = width(question.detail, sizes.FINE, False) < area.w
    title_height = 27 if is_tight else 36
    detail_height = 19 if replies or (is_low and is_short) else 36
    words_height = title_height + (detail_height if question.detail else 0)
    if area.h - words_height <= LEAST_PICTURE and area.h >= title_height + 36:
        picture, words = area.left(area.w * 0.48, 6)  # there is no room above the words
    else:
        words, picture = area.bottom(words_height, 1)
    title, detail = words.top(title_height, 0)
    if question.detail:
        sheet.text(detail, question.detail, sizes.SMALL, sheet.theme.quiet, align="centre", elastic=True)
    size = sizes.LARGE if is_tight else sizes.HEADLINE
    sheet.label(title, question.title, size, elastic=True)
    if picture.h >= LEAST_PICTURE:
        question_picture(sheet, picture, game)


def _news(sheet: Sheet, area: Rect, game: GameSnapshot, see_to_do: Action) -> Rect:
    """What to do on the board, or else what happened. Returns the room that is left under it."""
    (row, rest), news = area.top(NEWS_HEIGHT, 2), game.news.so_far if game.news else None
    if news is None or not news.to_do:
        sheet.text(row, news.brief if news else "", sizes.SMALL, sheet.theme.quiet, elastic=True)
        return rest
    heights = (NEWS_HEIGHT, NEWS_HEIGHT + LINE) if rest.h > LEAST_QUESTION + LINE else (NEWS_HEIGHT,)
    picture = partial(instruction_picture, row=row, edition=game.edition, instruction=news.to_do[0])

    def fits(chips: int, height: int) -> bool:
        room = picture(Sheet(sheet.theme, sheet.tokens), chips=chips)
        return fits_whole(room._replace(h=height), sentences(news.instructions))

    # The ring shows the spaces too, so their chips can give way to the words.
    ways = (way for way in product((MOST_CHIPS, 0), heights) if fits(*way))
    chips, height = next(ways, (MOST_CHIPS, NEWS_HEIGHT))
    words, rest = picture(sheet, chips=chips)._replace(h=height), area.top(height, 2)[1]
    instructions_text(sheet, words, news.instructions, Phrase("Tap here to see what to do"))
    sheet.target(row.middle(row.w, TARGET), "What to do", see_to_do)
    return rest


def reply_keys(sheet: Sheet, row: Rect, game: GameSnapshot, replies: Sequence[Key], press: Press) -> None:
    has_main = bool(game.prompt.obvious or game.state.over or game.offers_roll)
    cells = row.columns([max(1.5, 0.8 * len(replies)) if has_main else 1] + [1] * (len(replies) - 1))
    for index, (cell, reply) in enumerate(zip(cells, replies, strict=True)):
        if index or not has_main:
            _reply(sheet, cell, reply, press)
            continue
        seat = asked_seat(game.questions[0].question)
        main = replace(reply, style="plain" if is_a_call(game.asked) else "main")
        mark = None if seat is None else mark_of(sheet, seat)
        dialog_key(sheet, cell, main, partial(press, reply), sizes.HEADLINE, mark)


def _reply(sheet: Sheet, cell: Rect, reply: Key, press: Press) -> None:
    action = partial(press, reply)
    if reply.seat is not None:
        player_key(sheet, cell, reply.seat, reply.label, action, why_not=reply.why_not)
    elif reply.picture and cell.w < 130:
        sheet.stacked_key(cell, reply.label, reply.picture, action, reply.why_not)
    else:
        sheet.key(cell, reply.label, action, why_not=reply.why_not, picture=reply.picture)
