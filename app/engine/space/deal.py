"""Dealing a new game, and dealing again whatever a seat can't know."""

from collections.abc import Container, Sequence
from functools import partial
from random import Random
from typing import TypeAlias

from app.engine.chance import Chance
from app.engine.game import Character, Seat
from app.engine.space import events
from app.engine.space.catalog import Catalog
from app.engine.space.frames import BeginRound, Perform, Scope
from app.engine.space.lasting import begin_passive
from app.engine.space.options import Options
from app.engine.space.resolve import run_on
from app.engine.space.run import Run
from app.engine.space.state import Kaiju, State
from app.engine.space.turns import begin_round
from app.engine.space.world import of_the_day

Picks: TypeAlias = Sequence[str | None]


def characters(catalog: Catalog, options: Options) -> list[Character]:
    """The daily city has the same kaijus for everyone."""
    sheets = () if options.daily else catalog.in_box(catalog.sheets, _extra_cards(catalog, options))
    faces = ((id_, catalog.sheets[id_]) for id_ in sheets)
    return [Character(id_, face.name, face.art, face.text) for id_, face in faces]


def _extra_cards(catalog: Catalog, options: Options) -> Container[str]:
    return catalog.second_box if options.box == "big" else options.extra_cards


def setup(
    catalog: Catalog, names: Sequence[str], options: Options, seed: str, picks: Picks = ()
) -> Run:
    run = begin(catalog, dealt(catalog, names, options, seed, picks))
    run_on(run)
    return run


def dealt(
    catalog: Catalog, names: Sequence[str], options: Options, seed: str, picks: Picks = ()
) -> State:
    options, chance = of_the_day(catalog, options).spelt_out(), Chance(seed)
    in_box = partial(catalog.in_box, extra_cards=_extra_cards(catalog, options))
    # Everyone knows the date, so it decides the start and nothing after that.
    start = Chance(f"daily/{options.daily}") if options.daily else chance
    deck = partial(_deck, catalog)
    sheets = _with_picks(
        deck(start, in_box(catalog.sheets), len(names)), () if options.daily else picks
    )
    dials = start.shuffled(catalog.dials["base"])
    stacks = deck(start, in_box(catalog.stacks), 2 * len(names))
    skill_deck = stacks[2 * len(names) :]
    plot_deck = chance.shuffled(in_box(catalog.plot_cards))
    city = catalog.city_cards.get(options.city or "")
    alerts = (card.id for card in catalog.cards.alerts[: options.alert])
    return State(
        names=tuple(names),
        tokens_needed=options.tokens_for(
            len(names), city.extra_tokens[len(names) - 2] if city else 0
        ),
        entry_damage=options.has_entry_damage(),
        has_dares=options.dares,
        has_questions=options.questions,
        location=options.city or "",
        traits=tuple(dict.fromkeys((*options.mutations, *options.scars, *alerts))),
        extra_sheets=tuple(sorted(catalog.second_box.intersection(sheets))),
        daily=options.daily,
        chance=chance,
        skill_deck=chance.shuffled(skill_deck) if options.daily else skill_deck,
        plot_deck=plot_deck,
        champion_deck=deck(chance, in_box(catalog.champions), 1),
        skills_unseen=len(skill_deck),
        plots_unseen=len(plot_deck),
        backs={stack: catalog.backs[stack] for stack in in_box(catalog.stacks)},
        city=options.head_start(len(names)),
        defenders=options.head_start(len(names)),
        kaijus=[
            Kaiju(sheets[seat], dials[seat], left=stacks[2 * seat], right=stacks[2 * seat + 1])
            for seat in range(len(names))
        ],
    )


def _deck(catalog: Catalog, chance: Chance, ids: Sequence[str], in_play: int) -> tuple[str, ...]:
    """Shuffle, but put the cards that are dealt first among the top `in_play`."""
    deck = chance.shuffled(ids)
    if catalog.dealt_first.isdisjoint(deck):
        return deck
    deck = tuple(sorted(deck, key=lambda card: card not in catalog.dealt_first))
    return chance.shuffled(deck[:in_play]) + deck[in_play:]


def _with_picks(shuffled: Sequence[str], picks: Picks) -> list[str]:
    """A sheet that has left the set since it was picked is left to chance."""
    free = (sheet for sheet in shuffled if sheet not in picks)
    return [*(pick if pick and pick in shuffled else next(free) for pick in picks), *free]


def begin(catalog: Catalog, state: State) -> Run:
    """Open the first round. Whatever that sets off is left on the agenda."""
    run = Run(catalog, state)
    for seat, kaiju in enumerate(state.kaijus):
        begin_passive(run, kaiju.sheet, catalog.sheet_cards[kaiju.sheet].passive, seat)
    if state.location:
        run.tell(events.Briefed(state.location))
        begin_passive(run, state.location, catalog.city_cards[state.location].passive)
    for trait in state.traits:
        begin_passive(run, trait, catalog.trait_cards[trait].passive)
    begin_round(run, BeginRound())
    run.next(*[Perform(f"{trait}/opening", Scope(trait)) for trait in state.traits])
    return run


def resample(catalog: Catalog, state: State, seat: Seat, rng: Random) -> None:
    """Each secret is sorted before it is shuffled, so that nothing of its true order survives."""

    def shuffled(cards: Sequence[str]) -> tuple[str, ...]:
        return tuple(rng.sample(sorted(cards), len(cards)))

    def redealt(deck: tuple[str, ...], unseen: int) -> tuple[str, ...]:
        return shuffled(deck[:unseen]) + deck[unseen:]

    state.skill_deck = redealt(state.skill_deck, state.skills_unseen)
    known, plots = state.kaijus[seat].plots_seen, state.plot_deck
    state.plot_deck = plots[:known] + redealt(plots[known:], max(state.plots_unseen - known, 0))
    state.champion_deck = shuffled(state.champion_deck)
    unseen = sorted(state.backs.keys() - state.kaijus[seat].seen_backs)
    backs = shuffled([state.backs[stack] for stack in unseen])
    state.backs = state.backs | dict(zip(unseen, backs, strict=True))
