"""The words at the top of the ending's newspaper. They are picked by the table's code and the
final view, so every screen has the same ones."""

from collections.abc import Iterator
from random import Random

from msgspec import Struct

from app.engine.space.catalog import Catalog
from app.engine.space.view import View
from app.engine.words import counted
from app.screens.space.boss import boss_in

LONGEST_HEADLINE = 60
LOCAL_INTEREST = 4
"""How many times as likely a headline is if it names the city or its boss."""

# By the angle that a game must offer.
HEADLINES = {
    "won": (
        "Skyline now just sky after {rounds}",
        "House prices fall; so do {districts}",
        "Traffic problem solved in {rounds}",
        "{team} tourists leave city “more open-plan”",
        "Mayor unveils surprise car park",
        "{districts} now available as gravel",
    ),
    "won after a play": (
        "{name} tries {skill}; city gone",
        "“It was like that when I got here,” says {name}",
        "Insurers: {skill} is not covered",
        "{name} asked to stop, does not",
        "“Was that load-bearing?” asks {name}",
        "{skill} banned, slightly too late",
        "{kaiju} elected mayor of crater",
    ),
    "won quickly": ("City gone in {rounds}; parking still valid", "Invasion over before lunch"),
    "won narrowly": (
        "{name} holds it together; city does not",
        "Last calm monster, {name}, turns off the lights",
    ),
    "won with scrap": (
        "For sale: {champion}, some dents",
        "{champion} “not under warranty”, city learns",
    ),
    "won past a champion": (
        "{champion} bravely guards hole",
        "{champion}: “I only looked away for a second”",
    ),
    "won with a meltdown": (
        "{name} melts down, takes city along",
        "{name} “feeling much better now”; city less so",
    ),
    "won in a city": (
        "{city} now open-plan",
        "{city} twinned with the moon",
        "{city}: no further complaints",
        "Map makers rub out {city}",
        "Visit {city}! Bring a shovel",
    ),
    "won over a boss": (
        "{boss} to spend more time in pieces",
        "{boss} steps down, also apart",
        "{boss} now a roundabout",
    ),
    "lost in a city": (
        "{city} still there, still complaining",
        "Monsters give {city} one star",
        "{city} puts up plaque, prices",
    ),
    "lost to a boss": (
        "{boss} asks for a raise",
        "{boss}: “Was that it?”",
        "{boss} gets own parking space",
    ),
    "lost before the boss": ("{boss} gets the day off", "{boss} sleeps through invasion"),
    "lost after the boss": ("Monsters beat {boss}, lose to stairs",),
    "lost": (
        "City survives {rounds}, is unbearable about it",
        "{team} giant monsters sent to their rooms",
        "Invasion ends in tears and a nap",
        "Mayor takes credit for {districts} left standing",
    ),
    "lost after a play": (
        "{skill} was the whole plan, admits {name}",
        "“We let them win,” sobs {name}",
        "{name} fined for {skill}",
        "{kaiju} to retrain as a bus",
    ),
    "lost with no token": (
        "Invasion? What invasion? asks city",
        "{team} monsters, {rounds}, not one district",
    ),
    "lost narrowly": (
        "Last district standing throws a parade",
        "“One more stomp!” wails {name}",
    ),
    "lost to a champion": (
        "{champion} signs book deal",
        "{champion} named employee of the month",
    ),
    "lost with a meltdown": (
        "{name} melts down; city sells tickets",
        "{name} asked to take a few deep breaths",
    ),
    "stalemate": (
        "Nothing happens for {rounds}",
        "Monsters now count as scenery",
        "{team} invaders stay so long they owe rent",
    ),
    "called off": (
        "Invasion called off; monsters left the oven on",
        "Rampage called off after {rounds}; no refunds",
        "Doom called off; {team} monsters sent home",
    ),
}
_LOSSES = {
    "coming": "lost before the boss",
    "here": "lost to a boss",
    "beaten": "lost after the boss",
}
# What someone in the photograph says.
QUOTES = {
    "won": (
        "You're welcome!",
        "We fixed it!",
        "Same time next week?",
        "Was that the gift shop?",
        "Lovely place. Bit crumbly.",
        "Five stars. Would stomp again.",
    ),
    "lost": (
        "Is that all you've got?",
        "Mind the step on your way out!",
        "Do come again!",
        "We barely felt it.",
        "And stay out!",
    ),
    "stalemate": ("Are they still there?", "Any minute now…"),
    "called off": ("Was it something we said?", "Leaving so soon?"),
}
WEATHER = {
    "won": ("Dusty, with scattered masonry", "Bright, now nothing is in the way", "Falling bricks"),
    "lost": ("Sunny and insufferable", "Fine, with a light smugness", "Clear of monsters"),
    "stalemate": ("Same as yesterday",),
    "called off": ("Rain stopped play",),
}


class FrontPage(Struct, frozen=True):
    headline: tuple[str, str, str]
    """The words before a player's name, the name if there is one, and the words after."""
    quote: str
    weather: str


def front_page(code: str, view: View, catalog: Catalog) -> FrontPage:
    result = "called off" if view.called_off else "stalemate" if view.stalemate else view.status
    districts = view.tokens if result == "won" else view.tokens_needed - view.tokens
    common = {
        "rounds": counted(view.round, "round"),
        "districts": counted(districts, "district"),
        "team": str(len(view.kaijus)),
    }
    headlines = [
        _filled(line, common | facts)
        for angle, facts in _angles(result, view, catalog)
        for line in HEADLINES[angle] * (LOCAL_INTEREST if facts.keys() & {"city", "boss"} else 1)
    ]
    fitting = [parts for parts in headlines if len("".join(parts)) <= LONGEST_HEADLINE]
    pick = Random(f"{code} {view.round}").choice
    return FrontPage(pick(fitting), pick(QUOTES[result]), pick(WEATHER[result]))


def _filled(line: str, facts: dict[str, str]) -> tuple[str, str, str]:
    before, name, after = (part.format_map(facts) for part in line.partition("{name}"))
    return before, name, after


def _angles(result: str, view: View, catalog: Catalog) -> Iterator[tuple[str, dict[str, str]]]:
    yield result, {}
    if result not in ("won", "lost"):
        return
    if view.location:
        yield f"{result} in a city", {"city": catalog.cities[view.location].name}
    if boss := boss_in(view, catalog):
        angle = "won over a boss" if result == "won" else _LOSSES[boss.phase]
        yield angle, {"boss": boss.face.name}
    if play := view.last_play:
        player = view.kaijus[play.seat]
        kaiju, skill = catalog.sheets[player.sheet].name, catalog.names[play.skill]
        yield f"{result} after a play", {"name": player.name, "skill": skill, "kaiju": kaiju}
        if result == "lost" and view.tokens == view.tokens_needed - 1 > 0:
            yield "lost narrowly", {"name": player.name}
    hottest = max(view.kaijus, key=lambda each: each.meltdowns)
    if hottest.meltdowns:
        yield f"{result} with a meltdown", {"name": hottest.name}
    if view.champions:
        angle = "won past a champion" if result == "won" else "lost to a champion"
        yield angle, {"champion": catalog.names[view.champions[-1]]}
    if result == "lost":
        if not view.tokens:
            yield "lost with no token", {}
        return
    if view.destroyed:
        yield "won with scrap", {"champion": catalog.names[view.destroyed[-1]]}
    if view.round <= 3:
        yield "won quickly", {}
    if len(calm := [each for each in view.kaijus if each.form != "unstable"]) == 1:
        yield "won narrowly", {"name": calm[0].name}
