"""What makes a set playable, beyond the shape of each card.

Any such set ends: the Last Resort always moves, and the sheet limits a round's actions.
"""

from collections import Counter
from collections.abc import Iterator, Sequence

from app.engine.card_fields import Card
from app.engine.card_kinds import Fault
from app.engine.clash.cards.city import TILE_SIZE, Layout, Tile
from app.engine.clash.cards.monsters import Mat, MonsterCard
from app.engine.clash.cards.operations import Operation
from app.engine.clash.cards.schema import CardSet
from app.engine.clash.cards.terms import LARGE, SEATS
from app.engine.clash.hexes import CENTRE, City

DECK_SIZES = range(10, 61)
NO_TARGET = "acts on the target, so an attack or a throw must come before it"


def faults_between(cards: CardSet) -> list[Fault]:
    return [*_in_the_decks(cards), *_in_the_city(cards)]


def faults_within(card: Card) -> Iterator[Fault]:
    match card:
        case MonsterCard():
            yield from (Fault("cards", card.id, *fault) for fault in _in_a_card(card))
        case Mat():
            for slot, action in enumerate(card.discard_actions):
                for at in _untargeted(action.effects):
                    field = f"discard_actions.{slot}.effects.{at}"
                    yield Fault("monsters", card.id, field, NO_TARGET)
        case Tile():
            if len(card.lots) not in (1, TILE_SIZE):
                yield Fault("tiles", card.id, "lots", f"needs {TILE_SIZE}, or 1 for the centre")
            if sum(lot in LARGE for lot in card.lots) > 1:
                yield Fault("tiles", card.id, "lots", "has room for only one large building")
        case Layout():
            yield from (Fault("layouts", card.id, *fault) for fault in _in_a_layout(card))


def _in_a_card(card: MonsterCard) -> Iterator[tuple[str, str]]:
    if not card.is_playable and not card.defence:
        yield "effects", "needs a step, unless the card is an enhancement or a defence"
    if (card.reply or card.per_charge) and not card.defence:
        yield "defence", "is needed for the card to do anything in defence"
    if card.momentum and card.defence and not card.is_playable:
        yield "momentum", "does nothing for a card that can only defend"
    if card.barrage and not card.effects:
        yield "barrage", "needs a step to follow"
    own = len(card.effects)
    for at in _untargeted((*card.effects, *card.barrage)):
        yield f"effects.{at}" if at < own else f"barrage.{at - own}", NO_TARGET


def _untargeted(steps: Sequence[Operation]) -> Iterator[int]:
    for at, step in enumerate(steps):
        if step.picks_target:
            return
        if step.needs_target:
            yield at


def _in_a_layout(layout: Layout) -> Iterator[tuple[str, str]]:
    for space, uses in Counter(layout.spaces).items():
        if uses > 1:
            yield "slots", f"{space} is under more than one tile"
    city = City(layout.spaces)
    if cut_off := [space for space in city.spaces if space not in city.routes[CENTRE]]:
        yield "slots", f"no way leads from the centre to {', '.join(cut_off)}"
    started = [slot for slot in layout.slots if set(slot.spaces) & set(layout.starts)]
    if not len(layout.starts) == len(started) == layout.players:
        yield "starts", f"needs {layout.players}, each on a different tile and none on the centre"


def _in_the_decks(cards: CardSet) -> Iterator[Fault]:
    sheet, sizes = cards.sheets[0], {mat.id: 0 for mat in cards.monsters}
    if sheet.start_energy > sheet.most_energy:
        yield Fault("sheets", sheet.id, "start_energy", "is more than a monster can hold")
    if len(sizes) < SEATS[-1]:
        yield Fault("monsters", "", "", f"needs {SEATS[-1]}, one for each seat of a full table")
    for card in cards.cards:
        if card.cost > sheet.most_energy:
            yield Fault("cards", card.id, "cost", "is more energy than a monster can hold")
        if card.monster in sizes:
            sizes[card.monster] += card.copies
        else:
            problem = f"`{card.monster}` is not a monster in this set"
            yield Fault("cards", card.id, "monster", problem)
    for monster, size in sizes.items():
        if size not in DECK_SIZES:
            problem = f"needs a deck of {DECK_SIZES[0]} to {DECK_SIZES[-1]} cards, not {size}"
            yield Fault("monsters", monster, "", problem)


def _in_the_city(cards: CardSet) -> Iterator[Fault]:
    if len({event.terms.vehicle for event in cards.events}) < 2:
        yield Fault("events", "", "", "needs two that have different vehicles")
    centres = sum(tile.is_centre for tile in cards.tiles)
    if centres != 1:
        yield Fault("tiles", "", "lots", f"needs one centre tile, of one space, not {centres}")
    for players in SEATS:
        if sum(layout.players == players for layout in cards.layouts) != 1:
            yield Fault("layouts", "", "players", f"needs exactly one for {players} players")
    for layout in cards.layouts:
        if len(layout.slots) > (tiles := len(cards.tiles) - centres):
            problem = f"has {len(layout.slots)} places, and the set has tiles for only {tiles}"
            yield Fault("layouts", layout.id, "slots", problem)
