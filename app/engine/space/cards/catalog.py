"""The face of every card: its name and its generated text, as players read them."""

from collections.abc import Iterator

from msgspec import Struct

from app.engine.space.cards.operations import Rule, clauses, rule_clause, rules_text
from app.engine.space.cards.schema import Back, CardSet, Champion, PlotCard, Sheet, Skill, Symbol
from app.engine.space.cards.terms import PlotSide, sentence
from app.engine.space.dials import FORMS, Form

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
    activated: bool


class StackFace(Struct, frozen=True):
    """The front of a stack. Its back is a secret, which only a view can tell."""

    name: str
    art: str
    skills: tuple[str, ...]


class SkillFace(Struct, frozen=True):
    name: str
    text: str
    overdrive: str
    dare: str


class ChampionFace(Struct, frozen=True):
    name: str
    tagline: str
    art: str
    entry: str
    passive: str


class PlotFace(Struct, frozen=True):
    name: str
    text: str


class Catalog(Struct, frozen=True, eq=False):
    names: dict[str, str]
    """The name of everything that can be given as a cause."""
    sheets: dict[str, SheetFace]
    stacks: dict[str, StackFace]
    skills: dict[str, SkillFace]
    champions: dict[str, ChampionFace]
    plots: dict[str, dict[PlotSide, PlotFace]]
    humans: dict[str, tuple[tuple[Symbol, ...], ...]]
    dials: dict[Form, list[str]]


def catalog_of(cards: CardSet) -> Catalog:
    sheets = {sheet.id: sheet_face(sheet) for sheet in cards.sheets}
    stacks = {
        stack.id: StackFace(stack.name, stack.art, tuple(skill.id for skill in stack.skills))
        for stack in cards.skills
    }
    skills = {s.id: skill_face(s) for stack in cards.skills for s in (*stack.skills, stack.back)}
    champions = {champion.id: champion_face(champion) for champion in cards.champions}
    plots = {card.id: dict(plot_faces(card)) for card in cards.plot_cards if not card.twist}
    names = {
        MELTDOWN_BLAST: "Meltdown blast",
        HUMAN_ATTACKS["city"]: "The city's attack",
        HUMAN_ATTACKS["defenders"]: "The defenders' attack",
        **{card: face.passive for card, face in sheets.items()},
        **{card: face.name for card, face in stacks.items()},
        **{card: face.name for card, face in skills.items()},
        **{card: face.name for card, face in champions.items()},
        **{f"{c}/{side}": face.name for c, faces in plots.items() for side, face in faces.items()},
    }
    humans = {str(dial.id): dial.sectors for dial in cards.human_dials}
    dials = {form: [dial.sectors for dial in cards.dials if dial.form == form] for form in FORMS}
    return Catalog(names, sheets, stacks, skills, champions, plots, humans, dials)


def _passive_text(rules: tuple[Rule, ...], yours: bool) -> str:
    return " ".join(sentence(rule_clause(rule, yours)) for rule in rules)


def sheet_face(sheet: Sheet) -> SheetFace:
    text = _passive_text(sheet.passive, True)
    if sheet.activated:
        text = f"{text} {sentence(f'once a turn, {clauses(sheet.activated, True)}')}".lstrip()
    return SheetFace(
        name=sheet.name,
        tagline=sheet.tagline,
        art=sheet.art,
        kaiju_class=sheet.kaiju_class,
        threat=sheet.threat,
        passive=sheet.passive_name,
        text=text,
        activated=bool(sheet.activated),
    )


def champion_face(card: Champion) -> ChampionFace:
    entry, passive = rules_text(card.entry, False), _passive_text(card.passive, False)
    return ChampionFace(card.name, card.tagline, card.art, entry, passive)


def skill_face(skill: Back) -> SkillFace:
    overdrive = rules_text(skill.overdrive, True) if isinstance(skill, Skill) else ""
    return SkillFace(skill.name, rules_text(skill.effects, True), overdrive, skill.dare or "")


def plot_faces(card: PlotCard) -> Iterator[tuple[PlotSide, PlotFace]]:
    if card.device and card.hole:
        yield "device", PlotFace(card.device.name, rules_text(card.device.effects, False))
        yield "hole", PlotFace(card.hole.name, rules_text(card.hole.effects, False))
