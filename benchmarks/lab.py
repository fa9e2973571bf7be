"""How often the lab's smallest run names a planted edit, and how often it blames a sound card.

    python -m benchmarks.lab [--runs N] [--whole] [CASE ...]

Each case edits the original box, and is run from N fixed seeds. A run stops once its edits
are judged, unless it has none or --whole is given. Then the share of its time that went on
experiments is measured too.
"""

import time
from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

import click
from msgspec.structs import replace

from app.api.admin.lab import PRESETS
from app.cardsets.cards import cards_of, document_of
from app.cardsets.files import shipped_cards
from app.cardsets.lab.comparison import compare
from app.cardsets.lab.findings import Findings
from app.cardsets.lab.plan import Plan
from app.cardsets.lab.runner import BOT
from app.engine.game import CardDocument
from app.games import TITLES

FIRST_SEED = 100
"""The lab's thresholds were chosen on lower ones."""


class Edit(NamedTuple):
    card: str
    fields: dict[str, Any]
    verdicts: tuple[str, ...] = ()
    """Those that are right, with the best first. A harmless edit has none."""


class Case(NamedTuple):
    edits: tuple[Edit, ...]
    game: str = "space"
    is_published: bool = False
    """Whether the parent has the edits too."""


def damage(amount: int, target: str = "defenders") -> dict[str, Any]:
    return {"op": "damage", "target": target, "amount": amount}


def each_round(step: dict[str, Any]) -> list[dict[str, Any]]:
    return [{"rule": "at", "event": "human_turn_ends", "then": [step]}]


def idle_roll(*steps: dict[str, Any]) -> list[dict[str, Any]]:
    return [{"op": "roll", "at_least": 4, "then": list(steps), "otherwise": list(steps)}]


STRONG, WEAK = ("overpowered", "stronger"), ("useless", "weaker")
MEND = [{"op": "heal", "target": "city", "amount": 1}]
NEVER = [
    {
        "rule": "when",
        "target": "you",
        "event": "deals_with_skill",
        "at_least": 20,
        "then": [damage(3)],
    }
]
STOMP = Edit("big-stomp", {"effects": [damage(20)]}, STRONG)
DUD = Edit("kick-off", {"effects": MEND, "overdrive": MEND}, WEAK)
FUSE = Edit("wrecks", {"passive": each_round(damage(8, "city"))}, STRONG)
KILLER = Edit("the-equaliser", {"passive": each_round(damage(6, "everyone"))}, STRONG)
RENAME = Edit("sleepwalk", {"name": "Night Shift", "dare": "Yawn."})
# These change the luck of a game but not the card's strength, so they have to be played.
SKILL_DIE = Edit("creative-accounting", {"effects": idle_roll({**MEND[0], "amount": 2}, damage(4))})
CHAMPION_DIE = Edit("dreadnought-rex", {"entry": idle_roll(damage(1, "everyone"))})

CASES = {
    "strong-skill": Case((STOMP,)),
    "better-skill": Case((Edit("big-stomp", {"effects": [damage(4)]}, ("stronger",)),)),
    "useless-skill": Case((DUD,)),
    "strong-passive": Case((FUSE,)),
    "useless-passive": Case((Edit("the-committee", {"passive": NEVER}, WEAK),)),
    "strong-champion": Case((KILLER,)),
    "useless-champion": Case((Edit("megacolossus", {"entry": [], "passive": []}, WEAK),)),
    "useless-champion-passive": Case((Edit("megacolossus", {"passive": []}, WEAK),)),
    "one-of-four": Case((STOMP, RENAME, SKILL_DIE, CHAMPION_DIE)),
    "three-of-five": Case((STOMP, DUD, KILLER, RENAME, SKILL_DIE)),
    "harmless": Case((RENAME, SKILL_DIE, CHAMPION_DIE)),
    "unchanged": Case(()),
    "published-skill": Case((STOMP,), is_published=True),
    "kday": Case((Edit("sheet", {"days": 6}, ("harder",)),), "kday"),
    "pacific": Case(
        (Edit("quickblade", {"health": 9, "die": ["double"] * 6}, STRONG),), "kday-pacific"
    ),
    "duel": Case(
        (
            Edit(
                "serrated-claws",
                {"effect": {"op": "might", "amount": 6, "when": "attacking"}},
                STRONG,
            ),
        ),
        "duel",
    ),
    "clash": Case(
        (
            Edit(
                "sweeping-tail",
                {"cost": 0, "momentum": True, "effects": [{"op": "attack", "value": 6}]},
                STRONG,
            ),
        ),
        "clash",
    ),
}


def edited(case: Case) -> CardDocument:
    title = TITLES[case.game]
    fields = {edit.card: edit.fields for edit in case.edits}
    cards = cards_of(title.cards, shipped_cards(title))
    return document_of(
        title.cards, [replace(card, fields=card.fields | fields.get(card.id, {})) for card in cards]
    )


def runs_of(case: Case, runs: int, whole: bool) -> Iterator[tuple[Findings, float]]:
    draft = edited(case)
    parent = draft if case.is_published else shipped_cards(TITLES[case.game])
    for seed in range(FIRST_SEED, FIRST_SEED + runs):
        started = time.monotonic()
        for found in compare(
            TITLES[case.game], Plan(case.game, min(PRESETS), {}, BOT, seed), draft, parent
        ):
            if not (whole or found.is_unchanged or found.waiting):
                break
        yield found, time.monotonic() - started


def line_for(case: Case, runs: int, whole: bool) -> str:
    right = {edit.card: edit.verdicts for edit in case.edits if edit.verdicts}
    tally, seconds, ordinary = Counter[str](), 0.0, 0.0
    for found, took in runs_of(case, runs, whole):
        named = {each.id: each.verdict for each in found.verdicts if each.is_named}
        for card, verdicts in right.items():
            tally["named"] += named.get(card) in verdicts
            tally["exactly"] += named.get(card) == verdicts[0]
        tally["false"] += sum(verdict not in right.get(card, ()) for card, verdict in named.items())
        tally["false"] += sum(card.stands_out for card in found.dealt if not right)
        seconds, ordinary = seconds + took, ordinary + found.seconds
    planted = runs * len(right)
    return (
        f"named {tally['named']} of {planted}, {tally['exactly']} by the best word; "
        f"{tally['false']} false alarms; {seconds / runs:.0f} s a run"
        + (f", {seconds / ordinary:.2f} times its ordinary games" if ordinary else "")
    )


@click.command(help=__doc__)
@click.option("--runs", default=3, type=click.IntRange(min=1), help="Of each case.")
@click.option("--whole", is_flag=True, help="Play each run to its end.")
@click.argument("cases", nargs=-1, type=click.Choice(list(CASES)))
def main(runs: int, whole: bool, cases: tuple[str, ...]) -> None:
    for name in cases or CASES:
        print(f"{name + ':':<26}{line_for(CASES[name], runs, whole)}", flush=True)


if __name__ == "__main__":
    main()
