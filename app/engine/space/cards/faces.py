"""The face of every card: its name and its text, as players read them.

Where the author has worded a card, `really` has the generated text. Otherwise it is empty.
"""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import asdict

from app.engine.card_fields import worded
from app.engine.card_kinds import in_one_line
from app.engine.space.cards.operations import Rule, clauses, rule_clause, rules_text
from app.engine.space.cards.operations.timed import opening_clause
from app.engine.space.cards.schema import (
    Back,
    Boss,
    CardSet,
    City,
    CityLabel,
    Foe,
    PlotCard,
    PlotText,
    Sheet,
    Skill,
    Stack,
    Trait,
)
from app.engine.space.cards.terms import PlotSide
from app.engine.words import sentence

# Causes that are not cards. The slash keeps them apart from every card's id.
MELTDOWN_BLAST = "rules/meltdown"
HUMAN_ATTACKS = {"city": "humans/city", "defenders": "humans/defenders"}


class SheetFace(Struct, frozen=True):
    name: str
    tagline: str
    art: str
    kaiju_class: int
    threat: int
    passive: str
    text: str
    really: str
    activated: bool


class StackFace(Struct, frozen=True):
    """The front of a stack. Its back is a secret, which only a view can tell."""

    name: str
    art: str
    skills: tuple[str, ...]


class SkillFace(Struct, frozen=True, omit_defaults=True):
    name: str
    text: str
    really: str
    overdrive: str
    really_in_overdrive: str
    dare: str
    art: str | None = None


class ChampionFace(Struct, frozen=True):
    name: str
    tagline: str
    art: str
    entry: str
    passive: str
    """A wording stands here, for the entry too."""
    really: str


class BossFace(ChampionFace, frozen=True):
    health: int
    """On top of one for each kaiju."""
    weakness: str


class CityFace(Struct, frozen=True, omit_defaults=True):
    name: str
    complaint: str
    orders: str
    skyline: str
    landmark: str
    rule_name: str
    rule: str
    really: str
    boss: str
    art: str | None = None


class TraitFace(Struct, frozen=True):
    name: str
    tagline: str
    art: str
    text: str
    really: str


class PlotFace(Struct, frozen=True, omit_defaults=True):
    name: str
    text: str
    really: str
    art: str | None = None


def cause_names(cards: CardSet) -> dict[str, str]:
    """Name everything that can be given as a cause."""
    skills = [skill for stack in cards.skills for skill in (*stack.skills, stack.back)]
    return {
        MELTDOWN_BLAST: "Meltdown blast",
        HUMAN_ATTACKS["city"]: "The city's attack",
        HUMAN_ATTACKS["defenders"]: "The defenders' attack",
        **{sheet.id: sheet.passive_name for sheet in cards.sheets},
        **{stack.id: stack.name for stack in cards.skills},
        **{skill.id: skill.name for skill in skills},
        **{champion.id: champion.name for champion in cards.champions},
        **{city.id: city.rule_name for city in cards.cities},
        **{city.boss.id: city.boss.name for city in cards.cities},
        **{trait.id: trait.name for trait in (*cards.mutations, *cards.scars, *cards.alerts)},
        **{f"{c.id}/{side}": face.name for c in cards.plot_cards for side, face in plot_faces(c)},
    }


def stack_face(stack: Stack) -> StackFace:
    return StackFace(stack.name, stack.art, tuple(skill.id for skill in stack.skills))


def _passive_text(rules: tuple[Rule, ...], yours: bool) -> str:
    return " ".join(sentence(rule_clause(rule, yours)) for rule in rules)


def sheet_face(sheet: Sheet) -> SheetFace:
    text = _passive_text(sheet.passive, True)
    if sheet.activated:
        text = f"{text} {sentence(f'once a turn, {clauses(sheet.activated, True)}')}".lstrip()
    text, really = worded(text, sheet.wording)
    return SheetFace(
        name=sheet.name,
        tagline=sheet.tagline,
        art=sheet.art,
        kaiju_class=sheet.kaiju_class,
        threat=sheet.threat,
        passive=sheet.passive_name,
        text=text,
        really=really,
        activated=bool(sheet.activated),
    )


def champion_face(card: Foe) -> ChampionFace:
    entry, passive = rules_text(card.entry, False), _passive_text(card.passive, False)
    really = ""
    if card.wording:
        both = in_one_line([("On entry", entry), ("While in play", passive)])
        entry, (passive, really) = "", worded(both, card.wording)
    return ChampionFace(card.name, card.tagline, card.art, entry, passive, really)


def boss_face(card: Boss) -> BossFace:
    weakness = _passive_text(card.weakness, False)
    return BossFace(**asdict(champion_face(card)), health=card.health, weakness=weakness)


def city_rule(card: CityLabel) -> tuple[str, str]:
    """It is one sentence, however many rules make it up."""
    parts = [rule_clause(rule, False) for rule in card.passive]
    return worded(sentence("; and ".join(parts)) if parts else "", card.wording)


def city_face(card: City) -> CityFace:
    briefing, looks = (card.complaint, card.orders), (card.skyline, card.landmark)
    rule = (card.rule_name, *city_rule(card))
    return CityFace(card.name, *briefing, *looks, *rule, card.boss.id, card.art)


def trait_face(card: Trait) -> TraitFace:
    opening = sentence(opening_clause(card.opening)) if card.opening else ""
    text = f"{_passive_text(card.passive, False)} {opening}".strip()
    return TraitFace(card.name, card.tagline, card.art, *worded(text, card.wording))


def skill_face(skill: Back) -> SkillFace:
    normal, overdrive = worded(rules_text(skill.effects, True), skill.wording), ("", "")
    if isinstance(skill, Skill):
        alike = skill.wording if skill.overdrive == skill.effects else None
        overdrive = worded(rules_text(skill.overdrive, True), skill.overdrive_wording or alike)
    return SkillFace(skill.name, *normal, *overdrive, skill.dare or "", skill.art)


def plot_faces(card: PlotCard) -> Iterator[tuple[PlotSide, PlotFace]]:
    def face(side: PlotText) -> PlotFace:
        return PlotFace(side.name, *worded(rules_text(side.effects, False), side.wording), side.art)

    if card.device and card.hole:
        yield "device", face(card.device)
        yield "hole", face(card.hole)
