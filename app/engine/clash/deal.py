"""Setting a game up: the city, the events, the crown and then the monsters."""

from collections.abc import Iterator, Sequence

from app.engine.chance import Chance
from app.engine.clash import events as e
from app.engine.clash import frames as f
from app.engine.clash import piles, rounds, vehicles
from app.engine.clash.cards.city import TILE_SIZE, Layout, Lot, Tile
from app.engine.clash.cards.terms import LARGE
from app.engine.clash.catalog import Catalog
from app.engine.clash.hexes import CENTRE
from app.engine.clash.options import Options
from app.engine.clash.run import Position, Run
from app.engine.clash.state import Monster, State
from app.engine.game import Seat


def setup(
    catalog: Catalog, names: Sequence[str], options: Options, seed: str, tried: str = ""
) -> Run:
    """`tried` is the id of a layout, a tile or an event that the game must have."""
    chance, sheet = Chance(seed), catalog.sheet
    usual = next(each for each in catalog.layouts.values() if each.players == len(names))
    layout = max(catalog.layouts.get(tried, usual), usual, key=lambda each: each.players)
    centre = next(tile for tile in catalog.tiles.values() if tile.is_centre)
    shuffled = chance.shuffled(tile for tile in catalog.tiles.values() if tile is not centre)
    tiles = sorted(shuffled, key=lambda tile: tile.id != tried)[: len(layout.slots)]
    lots = {CENTRE: centre.lots[0], **dict(_laid(layout, tiles, chance))}
    state = State(
        chance=chance,
        monsters=tuple(
            Monster(player=name, space=space, energy=sheet.start_energy)
            for name, space in zip(names, layout.starts, strict=False)
        ),
        king=0 if tried else chance.below(len(names)),
        layout=layout.id,
        water=tuple(space for space, lot in lots.items() if lot == "water"),
        buildings={space: lot for space, lot in lots.items() if lot != "street" and lot != "water"},
        events=_events(catalog, options, chance, tried),
        marker=sheet.short_game_cut * sheet.marker_step if options.length == "short" else 0,
        undecided=tuple(range(len(names))),
    )
    run = Run(catalog, state)
    run.tell(e.CityLaid(tuple(tile.id for tile in (centre, *tiles)), state.events))
    for event in state.events:
        vehicles.deploy(run, catalog.events[event], catalog.events[event].count)
    run.tell(e.Crowned(state.king, None))
    return run


def free_monsters(at: Position) -> list[str]:
    taken = {monster.id for monster in at.monsters}
    return [mat for mat in at.catalog.mats if mat not in taken]


def choose(run: Run, seat: Seat, mat: str) -> None:
    state = run.state
    state.monsters[seat].id = mat
    state.undecided = tuple(other for other in state.undecided if other != seat)
    run.tell(e.MonsterChosen(seat, mat))
    if not state.undecided:
        _deal_hands(run)
    elif len(free := free_monsters(run)) == 1:
        choose(run, state.undecided[0], free[0])


def _deal_hands(run: Run) -> None:
    for seat, monster in enumerate(run.monsters):
        monster.deck = run.state.chance.shuffled(run.catalog.decks[monster.id])
        piles.draw(run, f.Draw(seat, run.catalog.sheet.hand_size))
    rounds.begin_round(run)


def _laid(layout: Layout, tiles: Sequence[Tile], chance: Chance) -> Iterator[tuple[str, Lot]]:
    """Lay each tile any way round, but turn it again if a large building is on a start."""
    for slot, tile in zip(layout.slots, tiles, strict=True):
        turns = chance.below(TILE_SIZE)
        lots = tile.lots[turns:] + tile.lots[:turns]
        pairs = zip(slot.spaces, lots, strict=True)
        if any(space in layout.starts and lot in LARGE for space, lot in pairs):
            lots = lots[1:] + lots[:1]
        yield from zip(slot.spaces, lots, strict=True)


def _events(catalog: Catalog, options: Options, chance: Chance, tried: str) -> tuple[str, str]:
    """Pick two with different vehicles. What the set can't supply is drawn at random."""
    shuffled = chance.shuffled(catalog.events.values())
    # A first event that is left to chance mustn't take the vehicle asked of the second.
    first = min(
        shuffled,
        key=lambda event: (
            event.id != tried,
            event.terms.vehicle != options.first_event,
            event.terms.vehicle == options.second_event,
        ),
    )
    others = (event for event in shuffled if event.terms.vehicle != first.terms.vehicle)
    second = min(others, key=lambda event: event.terms.vehicle != options.second_event)
    return first.id, second.id
