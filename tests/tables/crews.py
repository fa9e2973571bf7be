"""A tour on which any skill wins the game, and two rounds of passing lose it."""

from app.engine.game import Kind
from app.tables.touring import FoundCrew
from support import flagship


def _quick_cards():
    cards, hit = flagship.document(), [{"op": "damage", "target": "city", "amount": 20}]
    for part in ("skills", "plot_cards", "champions", "sheets"):
        cards[part] = [card for card in cards[part] if card.get("box") != "second"]
    for stack in cards["skills"]:
        for skill in stack["skills"]:
            skill.update(effects=hit, overdrive=hit)
    for city in cards["cities"]:
        city.update(passive=[], city_dial=[["all1"] * 4] * 10, defenders_dial=[["all1"] * 4] * 10)
    for trait in (*cards["mutations"], *cards["scars"]):
        trait.update(opening=[], passive=[{"rule": "rolls", "target": "everyone", "add": 1}])
    return cards


QUICK_CARDS = _quick_cards()


async def new_lobby(tables, host="Ada", guest="Bo"):
    """Each one's browser has their name for its secret."""
    ticket = await tables.create(host, "space", {"tokens_needed": 1}, browser=host)
    live = await tables.open(ticket.code)
    if guest:
        await live.join(guest, browser=guest)
    return live


async def new_crew(tables, guest="Bo"):
    live = await new_lobby(tables, guest=guest)
    await live.do(live.now.host.id, FoundCrew("The Stompers"))
    return live


async def lobby_with(tables, crew, host="Ada", guest="Bo"):
    live = await new_lobby(tables, host, guest)
    await live.choose_crew(live.now.host.id, crew.id)
    return live


async def started(live):
    await live.start(live.now.host.id)
    return live


def winning_move(live):
    """The host's id, and an action's."""
    return live.now.host.id, next(a.id for a in live.now.actions(0) if a.kind is Kind.PLAY)


async def results(tables, browser="Ada"):
    """Whether each game that the stored crew has played was won."""
    [crew] = await tables.crews.of_browser(browser)
    return [visit.is_won for visit in crew.progress.visits]
