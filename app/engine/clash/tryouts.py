"""Setting a game up so that seat 0 can try one card at once."""

from collections.abc import Sequence

from app.engine.clash import deal
from app.engine.clash import frames as f
from app.engine.clash.box import Box
from app.engine.clash.cards.monsters import MonsterCard
from app.engine.clash.options import Options
from app.engine.clash.resolve import resolve
from app.engine.clash.run import Run
from app.engine.clash.state import without


def setup_for(
    box: Box, names: Sequence[str], options: Options, seed: str, tried: str, way: str
) -> Run:
    if tried not in box.faces or way not in box.faces[tried].tryouts:
        raise ValueError(f"There is no way to try {tried} by {way}.")
    run, card = deal.setup(box, names, options, seed, tried), box.cards.get(tried)
    if card or tried in box.mats:
        deal.choose(run, 0, card.monster if card else tried)
    while run.state.phase == "choosing":
        deal.choose(run, run.state.undecided[0], deal.free_monsters(run)[0])
    if card:
        _stage(run, card, is_defence=way == "defend")
    resolve(run)
    return run


def _stage(run: Run, card: MonsterCard, *, is_defence: bool) -> None:
    """Give the tester the card, all that it could need, and a rival within reach."""
    tester, rival = run.monsters[:2]
    if card.id not in tester.hand:
        tester.deck = (*without(tester.deck, card.id), tester.hand[0])
        tester.hand = tuple(sorted((card.id, *tester.hand[1:])))
    tester.energy, tester.charge = run.box.sheet.most_energy, run.bonus(0, "meter")
    rival.space = tester.space
    if is_defence:
        run.state.turn = 1
        run.next(f.Attack(1, 0, card.defence + 1, 1, is_ranged=False), f.Finish(1))
