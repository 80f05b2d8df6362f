"""The requests that are not moves in a game: saved games, boards, settings and trying the box."""

from functools import cache
from pathlib import Path
from typing import assert_never

from msgspec.structs import replace

from companion.editions.checks import checked_board
from companion.editions.decks import checked_deck
from companion.editions.model import Deck
from companion.language.current import nearest_language, speak
from companion.language.phrases import Unworded
from companion.store.restoring import Restored
from companion.table import inputs as i
from companion.table.notices import Notice
from companion.table.reports import Alert, AlertTopic, Output
from companion.table.requests import Result, Thrown, Trophies
from companion.table.table import Table
from companion.words.saving import cannot_save_text, no_backups_text, rescue_text


class AppWishes:
    """Carries out those wishes, and holds what they leave for the screen to show."""

    def __init__(self, table: Table) -> None:
        self.setting_up = False
        self.testing: Output | None = None
        self.phones_on = table.library.preferences.settings.phones
        self.saved_games = cache(table.library.store.games)  # until a wish may have changed the list
        self._table = table
        self._library = table.library
        self._alerts: dict[AlertTopic, Alert] = {}
        table.attend(not self._library.preferences.settings.frozen)
        if cause := self._library.store.cannot_save:
            self.raise_alert(Alert(Unworded(cannot_save_text, cause), "disk"))

    @property
    def alerts(self) -> tuple[Alert, ...]:
        store, alerts = self._library.store, list(self._alerts.values())
        if text := rescue_text(store):
            alerts.insert(0, Alert(text, "rescue"))
        if cause := store.backup_trouble:
            alerts.append(Alert(no_backups_text(cause), "backups"))
        return tuple(alerts)

    def raise_alert(self, alert: Alert) -> None:
        self._alerts[alert.topic] = alert

    def restore(self, file: Path) -> Restored:
        self.saved_games.cache_clear()
        restored = self._table.restore(file)
        self.phones_on |= "phones" in restored.preferences
        if "language" in restored.preferences:
            self._speak_as_chosen()
        return restored

    def _speak_as_chosen(self) -> None:
        speak(nearest_language([self._library.preferences.settings.language]))
        self._library.look()  # what is wrong with a file is kept in words

    def take(self, wish: i.AppWish) -> Result | None:
        table, library = self._table, self._library
        preferences = library.preferences
        if isinstance(wish, i.StartGame | i.OpenGame | i.DeleteGame | i.RetitleGame | i.ReloadLists):
            self.saved_games.cache_clear()
        match wish:
            case i.StartGame(new, edition):
                table.start(new, edition)
            case i.OpenGame(game_id):
                table.resume(game_id)
            case i.DeleteGame(game_id):
                table.delete(game_id)
            case i.RetitleGame(game_id, title):
                table.retitle(game_id, title)
            case i.ReloadLists():
                library.look()
            case i.ReadTrophies(games):
                return Trophies({game: library.trophies(game) for game in games})
            case i.ThrowForStarter(so_far, seed):
                return Thrown(table.throw_for_starter(so_far, seed))
            case i.KeepDraft(key, draft):
                library.remember(preferences.with_draft(key, draft))
            case i.KeepBoard(edition, pictures):
                library.keep_board(checked_board(edition), pictures)
            case i.ChangeEdition(edition_id, changes, as_copy):
                library.change_edition(edition_id, changes, as_copy)
            case i.ChangeSetting(name, value):
                library.remember(preferences.with_settings(**{name: value}))
                if name == "language":
                    self._speak_as_chosen()
            case i.ChooseSums(name, kind):
                library.remember(preferences.with_sums(name, kind))
            case i.PickToken(name, which, token):
                creatures = preferences.profile_of(name).creatures | {which: token.creature}
                library.remember(preferences.with_profile(name, creatures=creatures, colour=token.colour))
            case i.ChangeProfile(name, field, value):
                library.remember(preferences.with_profile(name, **{field: value}))
            case i.KeepShout(name, clip):
                if clip:
                    library.remember(preferences.with_profile(name))  # so that they are known to have things
                library.recordings.keep(preferences.person_called(name), clip)
            case i.KeepDeck(edition, kind, deck):
                deck = checked_deck(edition, deck) if deck.confirmed else deck
                if deck.confirmed:  # any other card that was seen was mistyped
                    preferences = preferences.without_seen_cards(edition, kind)
                library.remember(preferences.with_deck(preferences.key_of(edition), kind, deck))
            case i.EnterCard(kind, card):
                edition = table.state.edition
                entered = preferences.cards_entered(edition, kind)
                deck = Deck((*entered, card) if card else entered[:-1])
                library.remember(preferences.with_deck(preferences.key_of(edition), kind, deck))
            case i.KeepUsbPads(pads):
                library.keep_usb_pads(pads)
            case i.KeepReader(model):
                library.remember(replace(preferences, typing_reader=model))
            case i.ChangeBox(part, value):
                library.remember(preferences.with_box(**{part: value}))
            case i.ChooseButtons(names, buttons):
                library.remember(preferences.with_buttons(names, buttons))
            case i.Enrol(name, card):
                library.remember(preferences.with_wallet(name, card))
            case i.SwitchPhones(on, lasts):
                if lasts and on != preferences.settings.phones:
                    library.remember(preferences.with_settings(phones=on))
                self.phones_on = on
            case i.Invite(name, secret):
                library.remember(preferences.with_invitation(name, secret))
            case i.SettingUp(active):
                self.setting_up = active
                self.testing = None
            case i.TryPart(part):
                self.testing = part
            case i.SayAgain():
                return Notice("again")
            case i.ReadAlert(topic):
                self._alerts.pop(topic, None)
                if topic == "rescue":
                    library.store.forget_rescue()
                elif topic == "backups":
                    library.store.forget_backup_trouble()
            case i.CheckCode():
                pass  # the permission check has done the work
            case _:
                assert_never(wish)
        table.attend(not (self.setting_up or library.preferences.settings.frozen))
        return None
