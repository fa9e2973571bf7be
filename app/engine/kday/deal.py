"""Setting a game up, for play or for trying one card."""

from collections.abc import Sequence

from app.engine.chance import Chance
from app.engine.kday import days, guardians, hunters
from app.engine.kday import events as e
from app.engine.kday.catalog import Catalog
from app.engine.kday.options import Options
from app.engine.kday.run import Run
from app.engine.kday.state import Condition, State
from app.engine.kit.rules import Tryout


def setup(
    catalog: Catalog,
    names: Sequence[str],
    options: Options,
    seed: str,
    tryout: Tryout | None = None,
) -> Run:
    secret, tried = Chance(seed), tryout.card.id if tryout else ""
    # Everyone knows the date, so it decides the start and nothing after that.
    chance = Chance(f"daily/{options.daily}") if options.daily else secret
    pips = chance.roll()
    start = next(site.id for site in catalog.sites.values() if pips in site.starts_on)
    state = State(
        chance=secret,
        name=names[0],
        daily=options.daily,
        goal=options.goal(catalog.sheet.points_to_win),
        kaiju=None,
        action_points=0,
        health=catalog.sheet.health,
        space=start,
        buildings={city.id: city.buildings for city in catalog.cities.values()}
        | {wall.id: wall.strength for wall in catalog.walls.values()},
        army={city.id: city.army for city in catalog.cities.values()},
        foes={foe.id: Condition(foe.health) for foe in catalog.foes.values()},
    )
    run = Run(catalog, state)
    if tried:
        _stage(run, tried)
    run.tell(e.Landed(state.space))
    if tried in catalog.objectives or (options.has_objective and catalog.objectives):
        state.objective = (
            tried if tried in catalog.objectives else chance.pick([*catalog.objectives])
        )
        run.tell(e.ObjectiveDrawn(state.objective))
    if tried:
        _stage_foe(run, tried)
    else:
        (hunters.deploy_all if catalog.is_pacific else guardians.emerge)(run, chance)
    if tried in catalog.kaijus:
        choose_kaiju(run, tried)
    elif options.daily or len(catalog.kaijus) == 1:
        choose_kaiju(run, chance.pick([*catalog.kaijus]))
    return run


def choose_kaiju(run: Run, kaiju: str) -> None:
    run.state.kaiju = kaiju
    run.tell(e.KaijuChosen(kaiju))
    days.dawn(run)


def _stage(run: Run, card: str) -> None:
    """Start the kaiju where the card matters."""
    catalog, state = run.catalog, run.state
    if card in catalog.spaces:
        state.space = card
        state.health = max(state.health // 2, 1) if catalog.heals(card) else state.health
    elif card in catalog.walls:
        state.space = catalog.walls[card].beyond
    elif card in catalog.tracks:
        state.space = catalog.tracks[card].stops[0].spaces[0]
    elif card in catalog.hunters and catalog.tracks:
        state.space = next(iter(catalog.tracks.values())).stops[0].spaces[0]


def _stage_foe(run: Run, card: str) -> None:
    """A foe that is being tried stands near the kaiju. Any others keep off its space."""
    catalog, state = run.catalog, run.state
    if card in catalog.guardians:
        nearest = next(city for city in catalog.distances[state.space] if city in catalog.guarded)
        guardians.place(run, card, nearest)
    elif not catalog.is_pacific:
        guardians.emerge(run, state.chance)
    for at, track in enumerate(catalog.tracks):
        if at == 0 and card in catalog.hunters:
            hunters.place(run, card, track, stop=2)
        else:
            hunters.reinforce(run, track)
