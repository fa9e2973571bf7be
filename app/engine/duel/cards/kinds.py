"""The kinds of card, and the face of each, for the workshop and the screens."""

from app.engine.card_fields import worded
from app.engine.card_kinds import CardKind, CardRules, Face
from app.engine.duel.cards.check import faults_between
from app.engine.duel.cards.deeds import Deed
from app.engine.duel.cards.schema import ArtifactCard, CardSet, Immediate, Kaiju, Passive, Sheet
from app.engine.duel.cards.tricks import Trick
from app.engine.words import counted, listed


def face_of(card: ArtifactCard | Kaiju | Sheet) -> Face:
    if isinstance(card, Sheet):
        return Face("Game sheet", _sheet_lines(card))
    if isinstance(card, Kaiju):
        facts = {"dice": card.dice, "copies": len(card.starts)}
        return Face(card.name, _kaiju_lines(card), card.art, card.flavour or "", facts)
    cost = card.effect.cost if isinstance(card.effect, Deed) else 0
    text, really = worded(card.effect.text(), card.wording)
    lines, facts = ((_timing(card, cost), text),), {"cost": cost, "copies": card.copies}
    return Face(card.name, lines, card.art, card.flavour or "", facts, really=really)


def _timing(card: ArtifactCard, cost: int) -> str:
    is_passive = isinstance(card, Passive)
    if isinstance(card.effect, Trick):
        return "In combat, once a turn" if is_passive else "In combat"
    if not isinstance(card.effect, Deed):
        return "While equipped"
    when = "Once in your turn" if is_passive else "In your turn"
    return f"{when}, for {counted(cost, 'movement point')}" if cost else when


def _kaiju_lines(kaiju: Kaiju) -> tuple[tuple[str, str], ...]:
    size = ("Small", "Rolls 1 die.") if kaiju.dice == 1 else ("Big", f"Rolls {kaiju.dice} dice.")
    return size, ("Starts on", listed(kaiju.starts))


def _sheet_lines(sheet: Sheet) -> tuple[tuple[str, str], ...]:
    return (
        ("A turn", f"{counted(sheet.movement_points, 'movement point')} and one combat."),
        ("Hand limit", f"{counted(sheet.hand_limit, 'card')}."),
        ("Pouch", f"{sheet.passive_artifacts} passive and {sheet.immediate_artifacts} immediate."),
        ("The edge crumbles", f"After {sheet.crumble_turns} turns, counted anew at each fall."),
    )


CARD_RULES = CardRules(
    CardSet,
    (
        CardKind("passive", Passive, serves="player", powers=("effect",)),
        CardKind("immediate", Immediate, serves="player", powers=("effect",)),
        CardKind("kaiju", Kaiju),
        CardKind("sheet", Sheet, "game sheet"),
    ),
    face_of,
    faults_between=faults_between,
    optional=("passives", "immediates"),
    most=60,
)
