"""Setting a game up, for play or for trying one card."""

from app.engine.chance import Chance
from app.engine.kday import days, guardians, hunters
from app.engine.kday import events as e
from app.engine.kday.board import Board
from app.engine.kday.options import Options
from app.engine.kday.run import Run
from app.engine.kday.state import Condition, State


def setup(board: Board, name: str, options: Options, seed: str, tried: str = "") -> Run:
    """`tried` is the id of a card to bring into play at once."""
    secret = Chance(seed)
    # Everyone knows the date, so it decides the start and nothing after that.
    chance = Chance(f"daily/{options.daily}") if options.daily else secret
    pips = chance.roll()
    start = next(site.id for site in board.sites.values() if pips in site.starts_on)
    state = State(
        chance=secret,
        name=name,
        daily=options.daily,
        goal=options.goal(board.sheet.points_to_win),
        kaiju=None,
        action_points=0,
        health=board.sheet.health,
        space=start,
        buildings={city.id: city.buildings for city in board.cities.values()}
        | {wall.id: wall.strength for wall in board.walls.values()},
        army={city.id: city.army for city in board.cities.values()},
        foes={foe.id: Condition(foe.health) for foe in board.foes.values()},
    )
    run = Run(board, state)
    if tried:
        _stage(run, tried)
    run.tell(e.Landed(state.space))
    if tried in board.objectives or (options.has_objective and board.objectives):
        state.objective = tried if tried in board.objectives else chance.pick([*board.objectives])
        run.tell(e.ObjectiveDrawn(state.objective))
    if tried:
        _stage_foe(run, tried)
    else:
        (hunters.deploy_all if board.is_pacific else guardians.emerge)(run, chance)
    if tried in board.kaijus:
        choose_kaiju(run, tried)
    elif options.daily or len(board.kaijus) == 1:
        choose_kaiju(run, chance.pick([*board.kaijus]))
    return run


def choose_kaiju(run: Run, kaiju: str) -> None:
    run.state.kaiju = kaiju
    run.tell(e.KaijuChosen(kaiju))
    days.dawn(run)


def _stage(run: Run, card: str) -> None:
    """Start the kaiju where the card matters."""
    board, state = run.board, run.state
    if card in board.spaces:
        state.space = card
        state.health = max(state.health // 2, 1) if board.heals(card) else state.health
    elif card in board.walls:
        state.space = board.walls[card].beyond
    elif card in board.tracks:
        state.space = board.tracks[card].stops[0].spaces[0]
    elif card in board.hunters and board.tracks:
        state.space = next(iter(board.tracks.values())).stops[0].spaces[0]


def _stage_foe(run: Run, card: str) -> None:
    """A foe that is being tried stands near the kaiju. Any others keep off its space."""
    board, state = run.board, run.state
    if card in board.guardians:
        nearest = next(city for city in board.distances[state.space] if city in board.guarded)
        guardians.place(run, card, nearest)
    elif not board.is_pacific:
        guardians.emerge(run, state.chance)
    for at, track in enumerate(board.tracks):
        if at == 0 and card in board.hunters:
            hunters.place(run, card, track, stop=2)
        else:
            hunters.reinforce(run, track)
