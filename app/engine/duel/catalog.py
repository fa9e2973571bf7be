"""A card set, indexed for the rules and for templates."""

from functools import lru_cache
from typing import TypeVar

from msgspec import Struct

from app.engine.duel.cards import traits as t
from app.engine.duel.cards.deeds import Deed
from app.engine.duel.cards.kinds import CARD_RULES, face_of
from app.engine.duel.cards.schema import ArtifactCard, CardSet
from app.engine.duel.cards.terms import Deck
from app.engine.duel.cards.tricks import Trick
from app.engine.duel.state import Bonus

TraitT = TypeVar("TraitT", bound=t.Trait)


class Perks(Struct, frozen=True):
    """What a player's equipped passives come to."""

    mights: tuple[tuple[str, t.Might], ...]
    steady: Bonus | None
    wins_ties: bool
    movement_points: int
    hand_limit: int
    is_greedy: bool
    trophies: tuple[Deck, ...]
    is_rooted: bool


class Catalog:
    def __init__(self, cards: CardSet) -> None:
        self.sheet = cards.sheets[0]
        self.kaijus = {kaiju.id: kaiju for kaiju in cards.kaijus}
        self.passives, self.immediates = cards.passives, cards.immediates
        in_decks: tuple[ArtifactCard, ...] = (*cards.passives, *cards.immediates)
        self.cards = {card.id: card for card in in_decks}
        self.faces = {card.id: face_of(card) for _, card in CARD_RULES.members(cards)}
        self.names = {card: face.name for card, face in self.faces.items()}
        self.deck_of = {card.id: card.deck for card in in_decks}
        self.deeds = {card.id: card.effect for card in in_decks if isinstance(card.effect, Deed)}
        self.tricks = {card.id: card.effect for card in in_decks if isinstance(card.effect, Trick)}
        self.perks = lru_cache(maxsize=256)(self._perks)

    def deck(self, deck: Deck) -> tuple[str, ...]:
        """Return every copy of its cards."""
        cards = self.passives if deck == "passive" else self.immediates
        return tuple(sorted(card.id for card in cards for _ in range(card.copies)))

    def among(self, cards: tuple[str, ...], deck: Deck) -> tuple[str, ...]:
        return tuple([card for card in cards if self.deck_of[card] == deck])

    def _perks(self, equipped: tuple[str, ...]) -> Perks:
        def each(kind: type[TraitT]) -> dict[int, TraitT]:
            return {at: effect for at, effect in enumerate(effects) if isinstance(effect, kind)}

        effects = [self.cards[card].effect for card in equipped]
        steadies = [Bonus(equipped[at], trait.least) for at, trait in each(t.Steady).items()]
        strides, pockets = each(t.Stride).values(), each(t.Pockets).values()
        return Perks(
            mights=tuple((equipped[at], trait) for at, trait in each(t.Might).items()),
            steady=max(steadies, key=lambda bonus: bonus.amount, default=None),
            wins_ties=bool(each(t.WinTies)),
            movement_points=self.sheet.movement_points + sum(trait.points for trait in strides),
            hand_limit=self.sheet.hand_limit + sum(trait.count for trait in pockets),
            is_greedy=bool(each(t.Greed)),
            trophies=tuple(trait.deck for trait in each(t.Trophy).values()),
            is_rooted=bool(each(t.Rooted)),
        )
