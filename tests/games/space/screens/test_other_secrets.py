"""The first game's secrets, changed by hand, so that `resample` is not its own judge."""

import json
from random import Random

import pytest

from app.engine.space.game import SPACE
from support.flagship import GAME
from support.other_worlds import check_both_worlds
from tests.games.space.playouts import states, with_other_secrets

BACKS = sorted(GAME.catalog.backs.values())
REDEALS = {
    "resampled": lambda state, seat: GAME.resample(state, seat, Random(state.chance.draws)),
    "reversed by hand": with_other_secrets,
}


@pytest.mark.anyio
async def test_no_byte_sent_to_a_seat_depends_on_a_deck_or_an_unseen_back(tmp_path):
    def every_back(state):
        return [f"t{state.clock}:play:{back}" for back in BACKS]

    sent = await check_both_worlds(tmp_path, SPACE, 4, with_other_secrets, every_back)

    assert all(sent[name] for name in ("preview", "move that can be undone", "refusal", "sheet"))
    assert "data-suggests" in sent["phone hint"]
    assert '"question":{' in sent["snapshot"]


@pytest.mark.parametrize("redeal", REDEALS.values(), ids=REDEALS)
def test_the_other_world_really_has_other_secrets(redeal):
    """Each secret is read from the saved form, which is all there is to a game."""
    for state in states(range(4)):
        true, other = (json.loads(GAME.save(s)) for s in (state, redeal(state, 0)))
        unseen = true["backs"].keys() - true["kaijus"][0]["seen_backs"]

        assert true["chance"]["seed"] != other["chance"]["seed"]
        assert any(true["backs"][stack] != other["backs"][stack] for stack in unseen)
        for deck, hidden in [
            ("skill_deck", true["skills_unseen"]),
            ("plot_deck", true["plots_unseen"]),
            ("champion_deck", len(true["champion_deck"])),
        ]:
            # A shuffle may well leave a few cards as they were.
            assert true[deck][:hidden] != other[deck][:hidden] or hidden < 5


def test_any_card_that_nobody_has_seen_can_come_out_on_top():
    state, rng = next(states([0])), Random(0)
    guesses = [GAME.resample(state, 0, rng) for _ in range(300)]

    for deck in ("skill_deck", "plot_deck", "champion_deck"):
        assert {getattr(guess, deck)[0] for guess in guesses} == set(getattr(state, deck))
    assert {guess.backs[state.kaijus[0].left] for guess in guesses} == {*state.backs.values()}
