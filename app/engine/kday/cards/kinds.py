"""The kinds of card, and the face of each, for the workshop."""

from collections.abc import Mapping, Sequence
from functools import partial
from itertools import groupby

from app.engine.card_fields import Card, worded
from app.engine.card_kinds import CardKind, CardRules, Face, filled
from app.engine.kday.cards.check import faults_between
from app.engine.kday.cards.fighters import (
    BLOWS,
    GAITS,
    POWERS,
    SKILLS,
    Guardian,
    Hunter,
    Kaiju,
)
from app.engine.kday.cards.objectives import GameEvent, Mission, Namer, objective_words
from app.engine.kday.cards.schema import JapanSet, PacificSet, Sheet
from app.engine.kday.cards.spaces import (
    CONTINENTS,
    TERRAINS,
    City,
    PacificCity,
    Site,
    Track,
    Wall,
)
from app.engine.words import counted, sentence


def face_of(card: Card, names: Mapping[str, str] | None = None) -> Face:
    def name(id_: str) -> str:
        """A draft's card may mention one that the draft lacks."""
        return (names or {}).get(id_, id_)

    match card:
        case Sheet():
            return _face("Game sheet", "", _sheet_lines(card))
        case Kaiju():
            text, really = power_words(card)
            return _face(card.name, card.art, {"Skill": text}, really=really)
        case City():
            tallies = {"Buildings": card.buildings, "Army units": card.army}
            return _face(card.name, card.art or "modern-city", _city_lines(card, name), tallies)
        case Site():
            lines = {
                "": site_words(card),
                "Start on": ", ".join(map(str, card.starts_on)),
                "Routes to": ", ".join(map(name, card.links)),
            }
            return _face(card.name, "", lines)
        case Wall():
            lines = {
                "Between": f"{name(card.city)} and {name(card.beyond)}",
                "Strength": str(card.strength),
                "Points": str(card.points),
            }
            return _face(card.name, "", lines, {"Strength": card.strength})
        case Track():
            stops = [" and ".join(map(name, stop.spaces)) for stop in card.stops]
            way = "Its hunter goes round and round." if card.loops else "Its hunter heads for you."
            return _face(card.name, "", {"": way} | {str(n): s for n, s in enumerate(stops, 1)})
        case Guardian() | Hunter():
            tallies = {"Health": card.health, "On its return": card.last_health}
            return _face(card.name, card.art, _foe_lines(card), tallies, power_words(card)[1])
        case GameEvent() | Mission():
            text, really = objective_words(card, name)
            return _face(card.name, card.art or "", {"": text}, really=really)
    raise TypeError(f"{card!r} has no face.")


def city_words(city: City) -> str:
    if not isinstance(city, PacificCity):
        return f"City {city.number}"
    rank = "the metropolis of" if city.metropolis else "in"
    return f"City {city.number}, {rank} {CONTINENTS[city.continent]}"


def site_words(site: Site) -> str:
    return sentence(TERRAINS[site.terrain]) + " You can regenerate here." * site.heals


def power_words(card: Kaiju | Guardian | Hunter) -> tuple[str, str]:
    if isinstance(card, Kaiju):
        return worded(sentence(SKILLS[card.skill]), card.wording)
    power = POWERS[card.power] if isinstance(card, Hunter) else GAITS[card.gait]
    return worded(sentence(power), card.wording)


def _face(
    name: str,
    art: str,
    lines: dict[str, str],
    tallies: dict[str, int] | None = None,
    really: str = "",
) -> Face:
    """On paper, `tallies` are boxes to cross off, in place of the lines with the same labels."""
    return Face(name, filled(lines.items()), art, facts={"tallies": tallies or {}}, really=really)


def _by_roll(faces: Sequence[object]) -> str:
    """Word a die, as in "1-2: miss; 3: dodge"."""
    runs = []
    for face, run in groupby(enumerate(faces, 1), lambda numbered: numbered[1]):
        first, *rest = (pips for pips, _ in run)
        runs.append(f"{first}-{rest[-1]}: {face}" if rest else f"{first}: {face}")
    return "; ".join(runs)


def _sheet_lines(sheet: Sheet) -> dict[str, str]:
    return {
        "": f"{sheet.points_to_win} points in {counted(sheet.days, 'day')} of "
        f"{counted(sheet.action_points, 'action point')}, with {sheet.health} health.",
        "Battle die": _by_roll(sheet.battle_die),
        "Regeneration die": _by_roll(sheet.regeneration_die),
        "Air strike": f"A die hits on {sheet.strike_from} or more.",
        "Ray": _by_roll([f"{damage} damage" for damage in sheet.ray]),
        "Tail sweep": _by_roll([f"{damage} damage" for damage in sheet.tail_sweep]),
    }


def _city_lines(city: City, name: Namer) -> dict[str, str]:
    return {
        "": f"{city_words(city)}.",
        "Points": str(city.points),
        "Buildings": str(city.buildings),
        "Army units": str(city.army),
        "Routes to": ", ".join(map(name, city.links)),
    }


def _foe_lines(foe: Guardian | Hunter) -> dict[str, str]:
    lines = {
        "": f"{foe.points} points for each defeat.",
        "Health": f"{foe.health}, and {foe.last_health} when it returns",
        "Die": _by_roll([BLOWS[blow] for blow in foe.die]),
    }
    if isinstance(foe, Hunter):
        return lines | {"Power": power_words(foe)[0]}
    emerges = ", ".join(map(str, foe.emerges_on))
    return lines | {"Movement": power_words(foe)[0], "Emerges on": emerges}


_SHEET = CardKind("sheet", Sheet, "game sheet")
_KAIJU = CardKind("kaiju", Kaiju, serves="player")
_SITE = CardKind("site", Site, "ocean or site", plural="oceans and sites")
_rules = partial(
    CardRules,
    face=face_of,
    face_with_names=face_of,
    faults_between=faults_between,
    optional=("walls", "tracks", "events", "missions"),
    most=40,
)

JAPAN_CARDS = _rules(
    JapanSet,
    (
        CardKind("city", City, plural="cities", field="cities"),
        _SITE,
        CardKind("guardian", Guardian, serves="foes"),
        CardKind("event", GameEvent),
        _KAIJU,
        _SHEET,
    ),
)
PACIFIC_CARDS = _rules(
    PacificSet,
    (
        CardKind("city", PacificCity, plural="cities", field="cities"),
        _SITE,
        CardKind("wall", Wall),
        CardKind("track", Track, "patrol track"),
        CardKind("hunter", Hunter, serves="foes"),
        CardKind("mission", Mission),
        _KAIJU,
        _SHEET,
    ),
)
