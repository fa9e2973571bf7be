"""Setting a game up so that seat 0 can try one card at once."""

from collections.abc import Sequence

from app.engine.clash import deal
from app.engine.clash import frames as f
from app.engine.clash.cards.monsters import MonsterCard
from app.engine.clash.catalog import Catalog
from app.engine.clash.options import Options
from app.engine.clash.resolve import resolve
from app.engine.clash.run import Run
from app.engine.kit.rules import Tryout
from app.engine.kit.state import without


def setup_for(
    catalog: Catalog, names: Sequence[str], options: Options, seed: str, tryout: Tryout
) -> Run:
    tried = tryout.card.id
    run, card = deal.setup(catalog, names, options, seed, tried), catalog.cards.get(tried)
    if card or tried in catalog.mats:
        deal.choose(run, 0, card.monster if card else tried)
    while run.state.phase == "choosing":
        deal.choose(run, run.state.undecided[0], deal.free_monsters(run)[0])
    tester = run.monsters[0]
    if card and card.id not in tester.hand:
        tester.deck = (*without(tester.deck, card.id), tester.hand[0])
        tester.hand = tuple(sorted((card.id, *tester.hand[1:])))
    if card and tryout.staged:
        _stage(run, card, is_defence=tryout.way == "defend")
    resolve(run)
    return run


def _stage(run: Run, card: MonsterCard, *, is_defence: bool) -> None:
    """Give the tester all that the card could need, and a rival within reach."""
    tester, rival = run.monsters[:2]
    steps, most = card.reply if is_defence else card.effects, run.catalog.sheet.most_energy
    ops = {step.op for step in steps}
    tester.energy = card.cost if ops & {"gain", "absorb"} else most
    tester.charge = 0 if "charge" in ops and not card.barrage else run.bonus(0, "meter")
    rival.energy = most if "drain" in ops else rival.energy
    rival.space = _beyond_a_building(run) if "destroy_between" in ops else tester.space
    if "fetch" in ops:
        tester.discards = tuple(sorted(set(tester.deck)))
        tester.deck = without(tester.deck, *tester.discards)
    if is_defence:
        run.state.turn = 1
        run.next(f.Attack(1, 0, card.defence + 1, 1, is_ranged=False), f.Finish(1))


def _beyond_a_building(run: Run) -> str:
    """Return a space two away from the tester, with a building between if the city has one."""
    here = run.monsters[0].space
    lines = (line for line in run.city.straight[here].values() if len(line) == 2)
    return next((there for between, there in lines if between in run.state.buildings), here)
