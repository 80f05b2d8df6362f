"""Carries the family's own boards and decks past an edit of the edition's file.

They are kept under the edition's `board_key`, which changes with the board in its file. A board or deck
under an old key is copied to the new one and stays, so a file that is broken for a while costs nothing.
"""

from functools import partial
from itertools import chain, combinations

from msgspec.structs import replace

from companion.editions.checks import checked_board
from companion.editions.decks import checked_card
from companion.editions.documents import SHIPPED, shipped_edition
from companion.editions.files import fingerprint
from companion.editions.installed import InstalledEditions
from companion.editions.matching import Draft
from companion.editions.merging import Board, merged, same_spaces
from companion.editions.model import Deck, Edition
from companion.refusal import is_refused
from companion.store.own_boards import BoardFile
from companion.store.preferences import Preferences


def following_files(preferences: Preferences, installed: InstalledEditions) -> Preferences:
    """The preferences, with all that the family entered carried over to each edition as it now is."""
    for edition_id in installed.editions:
        last = preferences.board_files.get(edition_id)
        if last is None and edition_id not in installed.paths:
            continue
        edition = installed.editions[edition_id]
        last = last or _unrecorded_file(preferences, edition)
        now = BoardFile.of(edition)
        if last.key != now.key and last.rules == now.rules:
            preferences = _carried(preferences, last, edition)
        if (last.rules, last.groups, last.smallest_note) == (now.rules, now.groups, now.smallest_note):
            now = replace(now, earlier_keys=tuple(sorted({*last.earlier_keys, last.key} - {now.key})))
        if now != preferences.board_files.get(edition_id):
            preferences = replace(preferences, board_files={**preferences.board_files, edition_id: now})
    return preferences


def _unrecorded_file(preferences: Preferences, edition: Edition) -> BoardFile:
    """What came before a file that is seen for the first time. Formats 1 and 2 kept only its fingerprint."""
    stored = chain(preferences.deck_drafts, preferences.drafts, preferences.decks, preferences.boards)
    keys = [key for key in stored if key.partition("/")[0] == edition.id]
    if edition.board_key in keys:
        return BoardFile.of(edition)
    if edition.id in SHIPPED and (edition.id in keys or not keys):
        return BoardFile.of(shipped_edition(edition.id))
    key = keys[-1] if keys else edition.board_key
    kept = preferences.boards.get(key, edition.spaces)
    return replace(BoardFile.of(edition), key=key, spaces=_before_the_edit(edition, kept, key) or kept)


def _before_the_edit(edition: Edition, kept: Board, key: str) -> Board | None:
    """The board that `key` was made from, if the file differs from it in a space or two that have no fix."""
    if len(kept) != len(edition.spaces):
        return None
    differing = [position for position, space in enumerate(kept) if space != edition.spaces[position]]
    for edited in chain(combinations(differing, 1), combinations(differing, 2)):
        spaces = list(edition.spaces)
        for position in edited:
            spaces[position] = replace(kept[position], confirmed=spaces[position].confirmed)
        if key.endswith(fingerprint(replace(edition, spaces=tuple(spaces)))):
            return tuple(spaces)
    return None


def _carried(preferences: Preferences, last: BoardFile, edition: Edition) -> Preferences:
    old, new = last.key, edition.board_key
    kept, here = preferences.boards.get(old, last.spaces), preferences.boards.get(new, edition.spaces)
    # If the file has been like this before, only what was entered since then is news.
    as_it_left = merged(edition.spaces, here, last.spaces)
    board = _playable(edition, here, merged(as_it_left, kept, here))
    boards, fixers = dict(preferences.boards), dict(preferences.board_fixers)
    if board != here:
        boards[new] = board
    sides = dict(preferences.sides)
    if sides.get(old) and not edition.sides:
        sides[new] = sides[old]
    if old in fixers:
        fixers[new] = fixers[old]

    drafts = {key: draft for key, draft in preferences.drafts.items() if key != old}
    if old in preferences.drafts:
        drafts[new] = _carried_draft(preferences.drafts[old], last.spaces, edition)

    def with_decks(stored: dict[str, dict[str, Deck]]) -> dict[str, dict[str, Deck]]:
        if old not in stored:
            return stored
        places = same_spaces(kept, board)
        decks = {kind: _carried_deck(deck, places, edition) for kind, deck in stored[old].items()}
        return {**stored, new: {kind: deck for kind, deck in decks.items() if deck.cards}}

    return replace(
        preferences,
        boards=boards,
        sides=sides,
        board_fixers=fixers,
        drafts=drafts,
        decks=with_decks(preferences.decks),
        deck_drafts=with_decks(preferences.deck_drafts),
    )


def _playable(edition: Edition, sound: Board, wanted: Board) -> Board:
    """The wanted board, less any fix that the file now rules out, such as a colour that it has no more."""

    def can_be_played(spaces: Board) -> bool:
        return not is_refused(lambda: checked_board(replace(edition, spaces=spaces)))

    if can_be_played(wanted):
        return wanted
    for position, place in same_spaces(sound, wanted).items():
        tried = (*sound[:position], wanted[place], *sound[position + 1 :])
        sound = tried if can_be_played(tried) else sound
    return sound


def _carried_draft(draft: Draft, was: Board, edition: Edition) -> Draft:
    reached = len(draft.spaces) if draft.walking else None
    spaces = merged(was[:reached], draft.spaces, edition.spaces[:reached])
    any_colour = next(iter(edition.colours))
    kept = (
        each if each.group in (None, *edition.groups) else replace(each, group=any_colour) for each in spaces
    )
    return replace(draft, spaces=tuple(kept))


def _carried_deck(deck: Deck, places: dict[int, int], edition: Edition) -> Deck:
    """A card leads to the same space as before. One for a colour that the file has no more is left out."""
    cards = (
        card if card.space is None else replace(card, space=places.get(card.space, card.space))
        for card in deck.cards
    )
    return replace(deck, cards=tuple(c for c in cards if not is_refused(partial(checked_card, edition, c))))
