"""What the voice says from one snapshot to the next."""

from companion.table.cues import fresh_news, new_bid, new_notice, new_roar
from companion.table.notices import Notice
from companion.table.snapshot import GameSnapshot, Snapshot
from companion.views.asked import is_a_call
from companion.views.tasks import DoSum
from companion.words.speech import announcements as said
from companion.words.speech.awards import spoken_awards
from companion.words.speech.wording import Sentence, Wording

LAST_CALL = 2  # seconds before the hammer


def is_speaking(view: Snapshot) -> bool:
    settings = view.preferences.settings
    return settings.voice and settings.volume > 0


def spoken_cue(before: Snapshot, after: Snapshot) -> list[Sentence]:
    game = after.game
    if game is None or not is_speaking(after):
        return []
    sentences = _sentences(before, after, game)
    if new_roar(before, after):
        # The voice joins in, so that a name and an amount come only once the roar has sunk.
        cry = Wording(game.history, after.preferences).character.cry.format()
        return [(cry,), *(sentences or said.question_again(game.history, after.preferences))]
    return sentences


def _sentences(before: Snapshot, after: Snapshot, game: GameSnapshot) -> list[Sentence]:
    is_another_game = before.game is None or before.game.id != game.id
    if fresh_news(before, after) or (is_another_game and game.history.ledger is None):
        announcement = said.announcement(game.history, after.preferences, is_a_call(game.asked))
        return [*announcement, *spoken_awards(game.history, after.preferences)]
    is_call_over = before.game is not None and is_a_call(before.game.asked) and not is_a_call(game.asked)
    if is_another_game or is_call_over or not is_speaking(before) or before.language is not after.language:
        return said.question_again(game.history, after.preferences)
    for seat, name in enumerate(game.state.names):
        if before.preferences.profile_of(name).say_like != after.preferences.profile_of(name).say_like:
            return [said.hello(seat, game.history, after.preferences)]
    if bid := new_bid(before, after):
        return said.spoken_bid(bid, game.history, after.preferences)
    if game.countdown == LAST_CALL and before.game and before.game.countdown != LAST_CALL:
        return [said.going_going()]
    if game.offers_roll and not (before.game and before.game.offers_roll):
        return [said.shall_i_play_it()]
    notice = new_notice(before, after)
    return _about_notice(notice, game, after) if notice else []


def _about_notice(notice: Notice, game: GameSnapshot, view: Snapshot) -> list[Sentence]:
    history, preferences = game.history, view.preferences
    if notice.kind == "again":
        whole = said.announcement(history, preferences, is_a_call(game.asked))
        question = said.question_again(history, preferences)
        return [*whole, *(sentence for sentence in question if sentence not in whole)]
    if notice.foul:
        return said.spoken_foul(notice.foul, history, preferences)
    if isinstance(notice.task, DoSum):
        return said.spoken_sum(notice.task.seat, history, preferences)
    if notice.wallet is not None:
        return said.spoken_wallet(notice.wallet, history, preferences)
    return []
