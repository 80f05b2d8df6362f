"""The drawer says which card they have, and makes any choice that it asks for."""

from collections.abc import Iterable

from msgspec.structs import replace

from companion.dialogs import drafts
from companion.dialogs.parts import Dialog, Does, Key, Number, Row, Send, back_key, row, tiles, typed_in
from companion.dialogs.roll import total_keys
from companion.editions.decks import cards_with_place, checked_card
from companion.editions.model import Card
from companion.game.commands import Command, PlayCard
from companion.language.phrases import Phrase, tr
from companion.refusal import Refusal
from companion.rules.common.cards import costs_its_price, ways_to_play
from companion.rules.referee import rules_of
from companion.rules.without_dice import card_goals, card_to_goal
from companion.table.game_view import GameView
from companion.table.inputs import EnterCard
from companion.views.asked import ToPlayCard
from companion.words.cards import card_text, card_words, deck_card_text, deck_effects, effect_label, effects
from companion.words.dialogs import turns as say
from companion.words.refusals import reason_against, reason_for, refusal_of
from companion.words.wording import dice_text, nouns_of

ENDS_THE_GAME = Phrase("Ends the game!")
_Describing = drafts.NewCard | drafts.CardDetails | drafts.WhichCard


def start_card(view: GameView, question: str) -> Does:
    """Whatever the open card needs first."""
    if view.state.face_up:
        return _card_key(view, question, view.state.face_up, "").does
    return drafts.PickingCard(question) if view.known_cards else drafts.NewCard(question)


def picking_card(view: GameView, draft: drafts.PickingCard) -> Dialog | None:
    drawn, edition = view.asked_in(draft.question), view.edition
    if not isinstance(drawn, ToPlayCard):
        return None
    cards = (
        _card_key(view, draft.question, each, deck_card_text(edition, each)) for each in view.known_cards
    )
    another = Key(tr("Another card"), drafts.NewCard(draft.question), pictures=("ask",))
    note = tr("Some of these are guesses. If yours is not here, tap Another card, and I will learn it.")
    title = say.WHICH_CARD.format(kind=edition.kinds[drawn.deck].shown_name)
    lines = (*_the_roll(view), *((note,) if view.is_deck_a_guess and view.seat is None else ()))
    return Dialog(title=title, name="picking card", lines=lines, rows=(tiles(cards), row(another)))


def new_card(view: GameView, draft: drafts.NewCard) -> Dialog | None:
    if not _is_wanted(view, draft):
        return None
    keys = []
    for name, effect in (deck_effects(view.edition) if draft.deck else effects(view.state)).items():
        label = effect_label(view.edition, name)
        if set(effect.needs) <= {"player"}:  # who that is, is for whoever plays it to choose
            keys.append(replace(_whole_card_key(view, draft, Card(name), label), card=None))
        else:
            details = drafts.CardDetails(draft.question, Card(name), draft.deck)
            keys.append(Key(label, details, pictures=(card_words(view.edition, name).picture,)))
    back = (row(back_key()),) if view.known_cards else ()
    rows = (tiles(keys), *back)
    return Dialog(title=tr("What does the card say?"), name="new card", lines=_the_roll(view), rows=rows)


def card_details(view: GameView, draft: drafts.CardDetails) -> Dialog | None:
    """Ask for the next thing that a card lacks. A phone's whole card has one last key."""
    edition, card = view.edition, draft.card
    if not _is_wanted(view, draft) or card.effect not in deck_effects(edition):
        return None
    needs, title = rules_of(edition).cards[card.effect].needs, effect_label(edition, card.effect)
    if "space" in needs:
        cards = {space: Card(card.effect, space=space) for space in range(len(edition.spaces))}
        return _naming_a_space(view, draft, say.WHICH_SPACE.format(card=title), cards)
    if "deed" in needs:
        deeds = edition.deeds if view.seat is None else [deeds[0] for deeds in edition.members.values()]
        cards = {deed: Card(card.effect, colour=edition.spaces[deed].group) for deed in deeds}
        title = (say.TAP_THE_COLOUR if view.seat is None else say.WHICH_COLOUR).format(card=title)
        return _naming_a_space(view, draft, title, cards)
    if "place" in needs:
        cards = {deed: Card(card.effect, space=deed) for deed in edition.deeds}
        return _naming_a_space(view, draft, say.TAP_A_DEED.format(card=title, deed=edition.words.deed), cards)
    numbers = [need for need in needs if need in ("amount", "rate", "steps")]
    if len(card.amounts) < len(numbers):
        need, *later = numbers[len(card.amounts) :]
        return _typing_a_number(view, draft, need, is_last=not later)
    return card_choice(view, drafts.CardChoice(draft.question, card))


def which_card(view: GameView, draft: drafts.WhichCard) -> Dialog:
    cards = cards_with_place(view.edition, draft.card.effect, draft.card.space or 0)
    keys = (_whole_card_key(view, draft, card, deck_card_text(view.edition, card)) for card in cards)
    return Dialog(title=tr("Which is your card?"), rows=(tiles(keys),))


def card_choice(view: GameView, draft: drafts.CardChoice) -> Dialog | None:
    edition, card = view.edition, draft.card
    if not _is_drawn(view, draft) or card.effect not in rules_of(edition).cards:
        return None
    back = () if view.state.face_up else (row(back_key()),)
    try:
        card = card if card == view.state.face_up else checked_card(edition, card)
    except Refusal as refusal:
        return Dialog(title=effect_label(edition, card.effect), lines=(reason_for(refusal),), rows=back)
    ways, text = _way_keys(view, draft.question, card), deck_card_text(edition, card)
    effect = rules_of(edition).cards[card.effect]
    if len(ways) == 1 and not effect.places:
        play = replace(ways[0], label=tr("Play the card"), style="main", space=None)
        return Dialog(title=text, name=f"card {card.effect}", lines=_the_roll(view), rows=(row(play), *back))
    rows = (Row(tuple(ways), "list"), *back)
    title = say.PICK_ONE.format(card=text)
    dialog = Dialog(title=title, name=f"card {card.effect}", lines=_the_roll(view), rows=rows)
    if effect.moves and not view.state.options.dice:
        return replace(dialog, title=say.WHICH_SPACE.format(card=text), picks="spaces")
    if effect.places and view.seat is None:  # the table's ring has no room for a warning on each key
        too_dear = [edition.spaces[way.space or 0].price for way in ways if way.picture]
        warning = too_dear and say.SOME_END_THE_GAME.format(price=edition.money(min(too_dear)))
        return replace(dialog, title=warning or dialog.title, picks="prices")
    return dialog


def rent_roll(view: GameView, draft: drafts.RentRoll) -> Dialog | None:
    if not _is_drawn(view, draft) or draft.way.effect not in effects(view.state):
        return None
    totals = total_keys(
        lambda total: Send(_command(view, replace(draft.way, dice=total), draft.goal), draft.question)
    )
    title = tr("Roll for the rent, and tap what you threw")
    return Dialog(title=title, name="rent roll", rows=(totals, row(back_key())))


def _the_roll(view: GameView) -> tuple[str, ...]:
    """A card's keys hide the news of the roll that led to it, and the app may have thrown that."""
    state, throw = view.state, view.state.throw
    dice = throw and (dice_text(throw.dice) or throw.total)
    if not (state.card and throw and throw.seat == state.card.seat and dice and state.options.dice):
        return ()
    space = view.edition.shown_names[state.card.space]
    return (say.ROLLED.format(name=state.name(throw.seat), dice=dice, space=space),)


def _is_wanted(view: GameView, draft: _Describing) -> bool:
    """Whether the card that is being described is for a deck, or still waits to be played."""
    if draft.deck:
        return view.seat is None
    return _is_drawn(view, draft) and view.state.face_up is None


def _is_drawn(view: GameView, draft: drafts.Answering) -> bool:
    return isinstance(view.asked_in(draft.question), ToPlayCard)


def _naming_a_space(view: GameView, draft: drafts.CardDetails, title: str, cards: dict[int, Card]) -> Dialog:
    edition, keys = view.edition, []
    for space, card in cards.items():
        label = edition.group_at(space).shown_name if card.colour else edition.shown_names[space]
        key = _whole_card_key(view, draft, card, label)
        if draft.deck and "place" in rules_of(edition).cards[card.effect].needs:
            key = replace(key, does=drafts.WhichCard(draft.question, card, draft.deck))
        keys.append(replace(key, pictures=(), space=space))
    return Dialog(title=title, name="naming a space", rows=(tiles(keys), row(back_key())), picks="spaces")


def _typing_a_number(view: GameView, draft: drafts.CardDetails, need: str, is_last: bool) -> Dialog:
    edition = view.edition
    card = replace(draft.card, amounts=(*draft.card.amounts, typed_in(draft)))
    title = effect_label(edition, card.effect)
    label = tr("How many spaces?") if need == "steps" else tr("How much?")
    if need == "rate":
        label = (say.HOW_MUCH_A_HOTEL if is_last else say.HOW_MUCH_A_HOUSE).format(**nouns_of(edition))
        title = label if view.seat is None else title
    key = Key(tr("Done") if view.seat is None else tr("Next"), replace(draft, card=card, typed=None), "main")
    if is_last and view.seat is None:
        key = replace(key, label=tr("Done") if need == "rate" else deck_card_text(edition, card))
        why_not = refusal_of(lambda: checked_card(edition, card))
        key = replace(key, why_not=why_not) if why_not else _whole_card_key(view, draft, card, key.label)
    number = Number(label, (key,), unit="spaces" if need == "steps" else "money")
    return Dialog(title=title, name=f"{need} {len(card.amounts)}", number=number, rows=(row(back_key()),))


def _whole_card_key(view: GameView, draft: _Describing, card: Card, label: str) -> Key:
    if draft.deck is None:
        return _card_key(view, draft.question, card, label)
    picture = card_words(view.edition, card.effect).picture
    return Key(label, Send(EnterCard(draft.deck, card)), pictures=(picture,), card=card)


def _card_key(view: GameView, question: str, card: Card, label: str) -> Key:
    """One tap plays a card, unless it leaves something to choose."""
    ways = _way_keys(view, question, card)
    playable = [way for way in ways if not way.why_not]
    picture = card_words(view.edition, card.effect).picture
    key = Key(label, drafts.CardChoice(question, card), pictures=(picture,), card=card)
    if not playable:
        return replace(key, why_not=ways[0].why_not if ways else tr("This board has nothing for that card"))
    has_a_price = bool(playable[0].short_sub)  # which is seen first
    names_a_place = rules_of(view.edition).cards[card.effect].places
    has_no_choice = len(playable) == 1 and not (has_a_price or names_a_place)
    return replace(key, does=playable[0].does) if has_no_choice else key


def _way_keys(view: GameView, question: str, card: Card) -> list[Key]:
    state, rules = view.state, rules_of(view.edition)
    ways = ways_to_play(state, rules, card)
    if state.options.dice or not rules.cards[card.effect].moves:
        return [_way_key(view, question, way, None) for way in ways]
    # The app does not know where the pawn stands, so it must be told where the card leads.
    goals = card_goals(state, card.effect) if card.space is None else [card.space]
    return [_way_key(view, question, ways[0], goal) for goal in goals]


def _way_key(view: GameView, question: str, way: PlayCard, goal: int | None) -> Key:
    move, space = view.moves.tried(_command(view, way, goal)), way.space if goal is None else goal
    does = drafts.RentRoll(question, way, goal) if move.needs_dice else Send(move.command, question)
    if space not in (None, *range(len(view.edition.spaces))):
        return Key("", does, why_not=reason_against(move))
    key = Key(card_text(view.state, way), does, why_not=reason_against(move), seat=way.seat)
    ends_game = move.after.ending == "broke"
    if ends_game:
        key = replace(key, sub=ENDS_THE_GAME.format(), pictures=("warning",))
    if space is None:
        return key
    if costs_its_price(view.state, way, space):
        price = view.edition.money(view.edition.spaces[space].price)
        sub = say.PRICE_ENDS_THE_GAME.format(price=price) if ends_game else price
        key = replace(key, sub=sub, short_sub=price)
    name, owner = key.label if view.seat is None else "", view.state.deeds[space].owner
    return replace(key, label=view.edition.shown_names[space], name=name, seat=owner, space=space)


def _command(view: GameView, way: PlayCard, goal: int | None) -> Command:
    return way if goal is None else card_to_goal(view.state, way, goal)


def deck_keys(view: GameView, kind: str, cards: Iterable[Card]) -> list[Key]:
    """A key that adds each of some cards to a deck that the family is entering."""
    draft = drafts.NewCard("", kind)
    return [_whole_card_key(view, draft, card, deck_card_text(view.edition, card)) for card in cards]
