"""A deck's card as a picture. No two that do different things look alike."""

from companion.editions.model import HOTEL, Card, Edition
from companion.views.pictures import MOST_COINS, building_picture
from companion.words.cards import card_words, deck_card_text
from ui.look.colours import INK, PAPER, ink_on
from ui.look.geometry import Rect
from ui.table.toolkit import sizes
from ui.table.toolkit.sheet import Sheet
from ui.table.widgets.money import coin, coin_spots
from ui.table.widgets.spaces import space_chip

GETS, PAYS = "#0d6e38", "#b3202c"  # on paper, in every theme


def card_face(sheet: Sheet, rect: Rect, edition: Edition, card: Card, paper: str = PAPER) -> None:
    """A card, with its words under its picture."""
    sheet.paper(rect, paper)
    caption, picture = rect.inset(5, 3).bottom(36, 0)
    card_picture(sheet, picture.middle(min(picture.w, 130), min(picture.h - 2, 60)), edition, card)
    sheet.label(caption, deck_card_text(edition, card), sizes.SMALL, INK, elastic=True)


def card_picture(sheet: Sheet, rect: Rect, edition: Edition, card: Card) -> None:
    picture = card_words(edition, card.effect).picture
    left, right = rect.columns((2, 3), 3)
    if card.colours:
        for key, band in rect.across(card.colours, 3):
            colour = edition.groups[key].colour
            sheet.box(band, colour, radius=6)
            sheet.picture(band.inset(3), picture, ink_on(colour))
    elif card.space is not None and card.space < len(edition.spaces):
        sheet.picture(left.inset(4), picture, INK)
        space_chip(sheet, right, edition, card.space)
    elif card.effect in ("forward", "back"):
        arrow, feet, steps = rect.columns(3, 0)
        sheet.picture(arrow, picture, GETS if card.effect == "forward" else PAYS)
        sheet.picture(feet, "walk", INK)
        sheet.label(steps, str(card.amounts[0]), sizes.FIGURE, INK)
    elif card.effect == "repairs":
        sheet.picture(left.inset(3), picture, PAYS)
        for row, amount, buildings in zip(right.rows(2, 0), card.amounts, (1, HOTEL), strict=True):
            icon, figure = row.left(20, 2)
            sheet.picture(icon, building_picture(edition, buildings), INK)
            sheet.text(figure, edition.digits(amount), sizes.BODY, PAYS, True)
    elif card.amounts:
        gets = card.effect.startswith("collect")
        sheet.picture(left.inset(2), picture, GETS if gets else PAYS)
        _amount(sheet, right, edition, card.amounts[0], gets)
    else:
        sheet.picture(rect.inset(2), picture, PAYS if card.effect in ("jail", "skip") else INK)


def _amount(sheet: Sheet, rect: Rect, edition: Edition, amount: int, gets: bool) -> None:
    if amount <= MOST_COINS and rect.h >= 40:
        coins, rect = rect.bottom(rect.h * 0.38, 0)
        for spot in coin_spots(coins, amount, 18):
            coin(sheet, spot)
    figure = f"+{edition.digits(amount)}" if gets else f"−{edition.digits(amount)}"
    sheet.label(rect, figure, sizes.HEADLINE, GETS if gets else PAYS)
