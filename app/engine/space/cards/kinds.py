"""The kinds of card, and the face of each, for the workshop."""

from msgspec.structs import replace

from app.engine.card_kinds import PLAY, CardKind, CardRules, Face, filled, in_one_line
from app.engine.space.cards import faces
from app.engine.space.cards.check import RESERVED_IDS, faults_between, faults_within
from app.engine.space.cards.flaws import flaws_within
from app.engine.space.cards.schema import (
    Alert,
    AnyCard,
    Back,
    Boss,
    Boxed,
    CardSet,
    Champion,
    CityLabel,
    Dial,
    Foe,
    HumanDial,
    Mutation,
    PlotCard,
    Scar,
    Sheet,
    Skill,
    StackLabel,
    Trait,
)
from app.engine.space.cards.starters import STARTERS

KINDS = (
    CardKind("stack", StackLabel, field="skills"),
    CardKind(
        "skill",
        Skill,
        parent="stack",
        per_parent=3,
        serves="player",
        powers=("effects", "overdrive"),
    ),
    CardKind(
        "back",
        Back,
        field="back",
        parent="stack",
        per_parent=1,
        serves="player",
        powers=("effects",),
    ),
    CardKind("plot", PlotCard, "plot card", field="plot_cards", powers=("twist", "device", "hole")),
    CardKind("champion", Champion, serves="foes", powers=("entry", "passive")),
    CardKind("sheet", Sheet, "kaiju sheet", serves="player", powers=("passive", "activated")),
    CardKind("dial", Dial, "damage dial"),
    CardKind("human-dial", HumanDial, "human dial", field="human_dials"),
    CardKind("city", CityLabel, plural="cities", field="cities", is_ordered=True),
    CardKind(
        "boss", Boss, plural="bosses", field="boss", parent="city", per_parent=1, serves="foes"
    ),
    CardKind("mutation", Mutation, serves="player", powers=("opening", "passive")),
    CardKind("scar", Scar, serves="foes", powers=("opening", "passive")),
    CardKind(
        "alert", Alert, "alert level", serves="foes", powers=("opening", "passive"), is_ordered=True
    ),
)


def is_extra(card: AnyCard) -> bool:
    return isinstance(card, CityLabel | Trait) or (isinstance(card, Boxed) and card.box == "second")


def face_of(card: AnyCard) -> Face:
    face = _face_of(card)
    is_marked = isinstance(card, Boxed) and is_extra(card)
    return replace(face, facts=face.facts | {"box": "Second box"}) if is_marked else face


def _face_of(card: AnyCard) -> Face:
    match card:
        case StackLabel():
            return Face(card.name, (), card.art)
        case Back():
            skill = faces.skill_face(card)
            lines = filled(
                {"": skill.text, "Overdrive": skill.overdrive, "Dare": skill.dare}.items()
            )
            overdrive = {"overdrive": "Play its overdrive"} if skill.overdrive else {}
            really = in_one_line([("", skill.really), ("Overdrive", skill.really_in_overdrive)])
            return Face(card.name, lines, card.art or "", tryouts=PLAY | overdrive, really=really)
        case PlotCard():
            return _plot_face(card)
        case Foe():
            champion = faces.champion_face(card)
            label = "" if card.wording else "While in play"
            lines = filled({"On entry": champion.entry, label: champion.passive}.items())
            if isinstance(card, Boss):
                health = f"1 for each kaiju{f', {card.health:+}' if card.health else ''}"
                lines += (("Health", health), ("Weakness", faces.boss_face(card).weakness))
            return Face(card.name, lines, card.art, card.tagline, really=champion.really)
        case CityLabel():
            rule, really = faces.city_rule(card)
            lines = filled({card.rule_name: rule, "Orders": card.orders}.items())
            if any(card.extra_tokens):
                extras = (
                    f"{extra:+} for {n}" for n, extra in enumerate(card.extra_tokens, 2) if extra
                )
                lines += (("Tokens to win", f"{', '.join(extras)} kaijus"),)
            shown = card.model_dump(include={"skyline", "landmark", "city_dial", "defenders_dial"})
            return Face(card.name, lines, card.art or "", card.complaint, shown, really=really)
        case Trait():
            trait = faces.trait_face(card)
            lines = (("", trait.text or "No effect."),)
            return Face(card.name, lines, card.art, card.tagline, really=trait.really)
        case Sheet():
            sheet = faces.sheet_face(card)
            lines = ((card.passive_name, sheet.text or "No effect."),)
            facts = {"class": card.kaiju_class, "threat": card.threat}
            return Face(card.name, lines, card.art, card.tagline, facts, really=sheet.really)
        case Dial():
            facts_of_dial = {"form": card.form, "sectors": card.sectors}
            name = f"{card.form.capitalize()} dial"
            return Face(name, (("Sectors", card.sectors),), facts=facts_of_dial)
        case HumanDial():
            lines = tuple((str(at), " ".join(symbols)) for at, symbols in enumerate(card.sectors))
            facts_of_humans = {"side": card.id, "sectors": card.sectors}
            return Face(f"The {card.id}", lines, facts=facts_of_humans)


def _plot_face(card: PlotCard) -> Face:
    sides = dict(faces.plot_faces(card))
    if not sides:
        text = "Draw another plot card, and follow its other side."
        return Face("Plot twist", (("", text),))
    return Face(
        " / ".join(side.name for side in sides.values()),
        tuple((side.capitalize(), face.text) for side, face in sides.items()),
        next((face.art for face in sides.values() if face.art), ""),
        facts={side: face.name for side, face in sides.items()}
        | {f"{side}_art": face.art for side, face in sides.items()},
        tryouts={side: f"Play its {side}" for side in sides},
        really=in_one_line((side.capitalize(), face.really) for side, face in sides.items()),
    )


CARD_RULES = CardRules(
    CardSet,
    KINDS,
    face_of,
    faults_within,
    flaws_within,
    faults_between=faults_between,
    is_extra=is_extra,
    reserved_ids=RESERVED_IDS,
    starters=STARTERS,
    optional=tuple(kind.field for kind in KINDS),  # `faults_between` says how many each needs.
)
