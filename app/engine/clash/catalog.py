"""A card set, indexed for the rules and for templates."""

from collections import Counter

from app.engine.clash.cards.kinds import CARD_RULES, face_of
from app.engine.clash.cards.monsters import Bonuses, Rule
from app.engine.clash.cards.schema import CardSet
from app.engine.clash.cards.terms import HAND_LIMIT, PIECE_ART, PIECES
from app.engine.clash.hexes import City


class Catalog:
    pieces, piece_art = PIECES, PIECE_ART
    hand_limit = HAND_LIMIT

    def __init__(self, cards: CardSet) -> None:
        self.sheet = cards.sheets[0]
        self.mats = {mat.id: mat for mat in cards.monsters}
        self.cards = {card.id: card for card in cards.cards}
        self.events = {event.id: event for event in cards.events}
        self.tiles = {tile.id: tile for tile in cards.tiles}
        self.layouts = {layout.id: layout for layout in cards.layouts}
        self.faces = {card.id: face_of(card) for _, card in CARD_RULES.members(cards)}
        self.names = {card: face.name for card, face in self.faces.items()}
        self.cities = {layout.id: City(layout.spaces) for layout in cards.layouts}
        self.rewards: dict[str, int] = dict(self.sheet.rewards)
        self.decks = {
            mat: tuple(c.id for c in cards.cards if c.monster == mat for _ in range(c.copies))
            for mat in self.mats
        }
        self.bonuses = {mat.id: _totals(mat.bonuses) for mat in cards.monsters}
        """What each monster and each enhancement adds, by rule."""
        self.bonuses |= {card.id: _totals(card.enhancement) for card in cards.cards}


def _totals(bonuses: Bonuses) -> Counter[Rule]:
    return Counter(bonus.rule for bonus in bonuses for _ in range(bonus.amount))
