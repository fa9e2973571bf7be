"""What makes a set playable, beyond the shape of each card."""

from collections.abc import Iterator

from app.engine.card_kinds import Fault
from app.engine.duel.cards.deeds import Deed, Hurry
from app.engine.duel.cards.schema import ArtifactCard, CardSet
from app.engine.duel.cards.traits import Stride


def faults_between(cards: CardSet) -> list[Fault]:
    return [*_in_the_line_up(cards), *_in_the_decks(cards)]


def _in_the_line_up(cards: CardSet) -> Iterator[Fault]:
    taken: dict[str, str] = {}
    for kaiju in cards.kaijus:
        for at, space in enumerate(kaiju.starts):
            if space in taken:
                problem = f"{taken[space]} starts on {space} already"
                yield Fault("kaijus", kaiju.id, f"starts.{at}", problem)
            taken.setdefault(space, kaiju.name)


def _in_the_decks(cards: CardSet) -> Iterator[Fault]:
    (sheet,) = cards.sheets
    if sheet.passive_artifacts and not cards.passives:
        yield Fault("sheets", sheet.id, "passive_artifacts", "should be 0: there is no passive")
    if sheet.immediate_artifacts and not cards.immediates:
        yield Fault("sheets", sheet.id, "immediate_artifacts", "should be 0: there is no immediate")
    in_decks: tuple[ArtifactCard, ...] = (*cards.passives, *cards.immediates)
    if any(isinstance(card.effect, Stride | Hurry) for card in in_decks):
        return
    for card in in_decks:
        if isinstance(card.effect, Deed) and card.effect.cost > sheet.movement_points:
            problem = "is more movement points than a player can ever have"
            yield Fault(f"{card.deck}s", card.id, "effect.cost", problem)
