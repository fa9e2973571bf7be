"""Dealing a new game, and dealing again whatever a seat can't know."""

from collections.abc import Sequence
from random import Random
from typing import TypeAlias

from app.engine.chance import Chance
from app.engine.game import Character, Seat
from app.engine.space.catalog import Catalog
from app.engine.space.frames import BeginRound
from app.engine.space.lasting import begin_passive
from app.engine.space.options import Options
from app.engine.space.resolve import run_on
from app.engine.space.run import Run
from app.engine.space.state import Kaiju, State
from app.engine.space.turns import begin_round

Picks: TypeAlias = Sequence[str | None]


def characters(catalog: Catalog) -> list[Character]:
    return [Character(id_, face.name, face.art, face.text) for id_, face in catalog.sheets.items()]


def setup(
    catalog: Catalog, names: Sequence[str], options: Options, seed: str, picks: Picks = ()
) -> Run:
    run = begin(catalog, dealt(catalog, names, options, seed, picks))
    run_on(run)
    return run


def dealt(
    catalog: Catalog, names: Sequence[str], options: Options, seed: str, picks: Picks = ()
) -> State:
    chance, options = Chance(seed), options.spelt_out()
    sheets = _with_picks(chance.shuffled(catalog.sheet_cards), picks)
    dials = chance.shuffled(catalog.dials["base"])
    stacks = chance.shuffled(catalog.backs)
    return State(
        names=tuple(names),
        tokens_needed=options.tokens_for(len(names)),
        entry_damage=options.has_entry_damage(),
        has_dares=options.dares,
        has_questions=options.questions,
        chance=chance,
        skill_deck=stacks[2 * len(names) :],
        plot_deck=chance.shuffled(catalog.plot_cards),
        champion_deck=chance.shuffled(catalog.champion_cards),
        skills_unseen=len(stacks) - 2 * len(names),
        plots_unseen=len(catalog.plot_cards),
        backs=catalog.backs,
        kaijus=[
            Kaiju(sheets[seat], dials[seat], left=stacks[2 * seat], right=stacks[2 * seat + 1])
            for seat in range(len(names))
        ],
    )


def _with_picks(shuffled: Sequence[str], picks: Picks) -> list[str]:
    """A sheet that has left the set since it was picked is left to chance."""
    free = (sheet for sheet in shuffled if sheet not in picks)
    return [*(pick if pick and pick in shuffled else next(free) for pick in picks), *free]


def begin(catalog: Catalog, state: State) -> Run:
    """Open the first round. Whatever that sets off is left on the agenda."""
    run = Run(catalog, state)
    for seat, kaiju in enumerate(state.kaijus):
        begin_passive(run, kaiju.sheet, catalog.sheet_cards[kaiju.sheet].passive, seat)
    begin_round(run, BeginRound())
    return run


def resample(catalog: Catalog, state: State, seat: Seat, rng: Random) -> None:
    """Each secret is sorted before it is shuffled, so that nothing of its true order survives."""

    def shuffled(cards: Sequence[str]) -> tuple[str, ...]:
        return tuple(rng.sample(sorted(cards), len(cards)))

    def redealt(deck: tuple[str, ...], unseen: int) -> tuple[str, ...]:
        return shuffled(deck[:unseen]) + deck[unseen:]

    state.skill_deck = redealt(state.skill_deck, state.skills_unseen)
    state.plot_deck = redealt(state.plot_deck, state.plots_unseen)
    state.champion_deck = shuffled(state.champion_deck)
    unseen = sorted(state.backs.keys() - state.kaijus[seat].seen_backs)
    backs = shuffled([state.backs[stack] for stack in unseen])
    state.backs = state.backs | dict(zip(unseen, backs, strict=True))
