"""What holds in every state of a game."""

from app.engine.space.bosses import arrives_at
from app.engine.space.frames import ReturnPlot, ReturnStack
from app.engine.space.lasting import all_records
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

    def in_box(cards):
        return sorted(CATALOG.in_box(cards, CATALOG.second_box if state.extra_sheets else ()))

    entered = (*state.champions, *state.destroyed)
    assert sorted((*entered, *state.champion_deck)) == in_box(CATALOG.champion_cards)
    earned = state.tokens - (state.status == "won") - (state.boss_health is not None)
    by_tokens = min(earned, len(entered) + len(state.champion_deck))
    # Only the newer cards bring in a champion without a token.
    assert len(entered) >= by_tokens if state.extra_sheets else len(entered) == by_tokens
    assert {kaiju.sheet for kaiju in kaijus} <= set(in_box(CATALOG.sheets))
    in_play = {*state.champions, *(kaiju.sheet for kaiju in kaijus), *state.traits, state.location}
    if state.boss_health is not None:
        assert state.boss_health >= 0
        assert state.tokens >= arrives_at(state)
    if state.boss_health:
        assert state.status != "won"
        in_play.add(CATALOG.cities[state.location].boss)
    assert {record.card for record in all_records(state) if record.is_passive} <= in_play

    if state.status != "playing":
        return
    held = [stack for kaiju in kaijus for stack in (kaiju.left, kaiju.right)]
    aside = [frame.stack for frame in state.agenda if isinstance(frame, ReturnStack)]
    assert sorted((*held, *aside, *state.skill_deck)) == in_box(CATALOG.backs)
    resolving = [frame.card for frame in state.agenda if isinstance(frame, ReturnPlot)]
    assert sorted((*resolving, *state.plot_deck)) == in_box(CATALOG.plot_cards)

    assert state.question or not (state.agenda or state.in_human_turn)
    assert not state.question or len(state.question.answers) > 1
