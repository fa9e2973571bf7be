"""What makes a card set playable, beyond the shape of each card."""

from collections import Counter
from collections.abc import Iterator

from app.engine.card_fields import Model
from app.engine.card_kinds import Fault
from app.engine.space.cards.operations import At, Copy, Effect, Rule, When
from app.engine.space.cards.operations.timed import NUMBERED
from app.engine.space.cards.outline import Place, outline
from app.engine.space.cards.rules import Cant, Guards, Takes
from app.engine.space.cards.schema import (
    MOST_ALERTS,
    AnyCard,
    CardSet,
    CityLabel,
    HumanDial,
    Sectors,
)
from app.engine.space.cards.terms import Binding, references
from app.engine.space.dials import FORMS

# Five kaijus must leave two spare stacks, a spare sheet and a spare dial of each form.
FEWEST_STACKS = 12
FEWEST_SHEETS = FEWEST_DIALS = 6

DEEPEST = 8

RESERVED_IDS = ("decline",)
"""A champion's id is an answer, beside these."""

STEADY_TARGETS = ("you", "others", "everyone", "left", "right", "neighbours", "city", "defenders")

UNBOUND: dict[Binding, str] = {
    "you": "needs a kaiju to be `you`, and this card has none; put it inside an `each`",
    "chosen": "needs a chosen player; put it inside a `pick` or a `vote`",
    "number": "needs a number; put it inside a `roll` or an `ask_number`",
    "earlier_number": "needs two numbers; put it inside a `roll` that is inside another",
}


def faults_between(cards: CardSet) -> Iterator[Fault]:
    yield from _too_few(cards)
    if len(cards.alerts) > MOST_ALERTS:
        yield Fault("alerts", "", "", f"has room for only {MOST_ALERTS}")
    for champion in cards.champions:
        if champion.id in RESERVED_IDS:
            yield Fault("champions", champion.id, "id", "is already taken")


def faults_within(card: AnyCard) -> Iterator[Fault]:
    """Yield what is wrong with a card whatever set it is in."""
    if isinstance(card, HumanDial):
        yield from _idle_sectors("human_dials", card.id, "sectors", card.sectors)
    if isinstance(card, CityLabel):
        yield from _idle_sectors("cities", card.id, "city_dial", card.city_dial)
        yield from _idle_sectors("cities", card.id, "defenders_dial", card.defenders_dial)
    for place, found in outline(card):
        if place.field.count("/then") + place.field.count("/otherwise") > DEEPEST:
            problem = f"nests steps more than {DEEPEST} deep"
            yield Fault(place.part, place.card, place.field.partition("/")[0], problem)
            return
        problems = _in_effect(place, found) if isinstance(found, tuple) else _in_rule(place, found)
        for field, problem in problems:
            yield Fault(place.part, place.card, f"{place.field}/{field}".replace("/", "."), problem)


def _too_few(cards: CardSet) -> Iterator[Fault]:
    dials = Counter(dial.form for dial in cards.dials)
    counts = [
        ("skills", "stacks", sum(stack.box == "first" for stack in cards.skills), FEWEST_STACKS),
        ("sheets", "sheets", sum(sheet.box == "first" for sheet in cards.sheets), FEWEST_SHEETS),
        *(("dials", f"{form} dials", dials[form], FEWEST_DIALS) for form in FORMS),
    ]
    for part, things, found, fewest in counts:
        if found < fewest:
            has_second = any(getattr(card, "box", "") == "second" for card in getattr(cards, part))
            aside = "; those of the second box don't count" if has_second else ""
            yield Fault(
                part, "", "", f"five kaijus need at least {fewest} {things}, not {found}{aside}"
            )
    if all(card.twist for card in cards.plot_cards if card.box == "first"):
        yield Fault("plot_cards", "", "", "needs at least one card that is not a twist")
    if sorted(dial.id for dial in cards.human_dials) != ["city", "defenders"]:
        yield Fault("human_dials", "", "", "needs one `city` dial and one `defenders` dial")


def _idle_sectors(part: str, card: str, field: str, sectors: Sectors) -> Iterator[Fault]:
    for position, symbols in enumerate(sectors):
        if set(symbols) <= {"plot"}:
            problem = "needs a damage symbol, or the game could stand still"
            yield Fault(part, card, f"{field}.{position}", problem)


def _unbound_terms(place: Place, model: Model) -> Iterator[tuple[str, str]]:
    for field, term, needed in references(model):
        if isinstance(model, When) and (field, needed) == ("only_if", "number"):
            if model.event not in NUMBERED:  # It is asked later, when no other number is known.
                yield field, f"`{term}` needs a number, and `{model.event}` has none"
        elif needed not in place.bound:
            yield field, f"`{term}` {UNBOUND[needed]}"


def _in_effect(place: Place, effect: Effect) -> Iterator[tuple[str, str]]:
    for index, step in enumerate(effect):
        for field, problem in _unbound_terms(place, step):
            yield f"{index}/{field}", problem
        if step.needs_you and "you" not in place.bound:
            yield f"{index}/op", f"`{step.op}` {UNBOUND['you']}"
        if isinstance(step, Copy) and place.part != "skills":
            yield f"{index}/op", "only a skill can copy a skill"


def _in_rule(place: Place, rule: Rule) -> Iterator[tuple[str, str]]:
    if isinstance(rule, At):
        return
    yield from _unbound_terms(place, rule)
    if isinstance(rule, Guards) and "you" not in place.bound:
        yield "rule", f"`guards` {UNBOUND['you']}"
    if rule.target in ("city", "defenders"):
        if isinstance(rule, Cant) and rule.what not in ("heal", "be_damaged"):
            yield "what", f"the humans never {rule.what.replace('_', ' ')}"
        if isinstance(rule, When) and rule.event != "takes_damage":
            yield "event", "only `takes_damage` happens to the humans"
        if isinstance(rule, Takes) and rule.forms != "any":
            yield "forms", "the humans have no forms"
    is_passive = place.field.rpartition("/")[0] in ("passive", "weakness")
    if is_passive and rule.target not in STEADY_TARGETS:
        yield "target", f"in a passive, it is one of: `{'`, `'.join(STEADY_TARGETS)}`"
    if is_passive and isinstance(rule, Cant):
        if rule.what == "act":
            yield "what", "a passive can't stop kaijus from acting for good"
        if (rule.target, rule.what) == ("defenders", "be_damaged"):
            yield "what", "a passive can't make the defenders immune, or nobody could win"
