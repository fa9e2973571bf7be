"""What holds in every state of a game."""

from app.engine.space.frames import ReturnPlot, ReturnStack
from support.flagship import GAME

CATALOG = GAME.catalog


def check_invariants(state):
    kaijus = state.kaijus
    unstable = all(kaiju.damage >= 12 for kaiju in kaijus)
    assert (state.status == "lost") == unstable
    assert (state.status == "won") == (state.tokens == state.tokens_needed)
    assert {state.city, state.defenders} <= set(range(10))
    for kaiju in kaijus:
        assert 0 <= kaiju.damage <= 17
        assert kaiju.dial in CATALOG.dials[("base", "charged", "unstable")[kaiju.damage // 6]]
        assert kaiju.plays >= 0
        assert kaiju.played <= 5
    assert len({(kaiju.damage // 6, kaiju.dial) for kaiju in kaijus}) == len(kaijus)
    assert len({kaiju.sheet for kaiju in kaijus}) == len(kaijus)
    assert state.extra_turns_taken + state.extra_turns_owed <= 2

    entered = (*state.champions, *state.destroyed)
    assert sorted((*entered, *state.champion_deck)) == sorted(CATALOG.champion_cards)
    assert len(entered) == min(state.tokens - (state.status == "won"), len(CATALOG.champion_cards))
    passives = {r.card for records in state.in_force.values() for r in records if r.is_passive}
    assert passives <= {*state.champions, *(kaiju.sheet for kaiju in kaijus)}

    if state.status != "playing":
        return
    held = [stack for kaiju in kaijus for stack in (kaiju.left, kaiju.right)]
    aside = [frame.stack for frame in state.agenda if isinstance(frame, ReturnStack)]
    assert sorted((*held, *aside, *state.skill_deck)) == sorted(CATALOG.backs)
    resolving = [frame.card for frame in state.agenda if isinstance(frame, ReturnPlot)]
    assert sorted((*resolving, *state.plot_deck)) == sorted(CATALOG.plot_cards)

    assert state.question or not (state.agenda or state.in_human_turn)
    assert not state.question or len(state.question.answers) > 1
