"""Every game ends, whatever the cards, and the players are told why."""

import pytest

from app.engine.game import Outcome
from app.engine.space.game import SPACE
from support import flagship
from support.staging import Stage

NAMES = flagship.NAMES[:2]
IMMUNE = {"rule": "cant", "target": "everyone", "what": "be_damaged"}


def each_turn(*steps):
    return {"rule": "at", "event": "kaiju_turn_begins", "then": steps}


BAN = {"rule": "cant", "target": "everyone", "what": "act"}
NO_ACTING = each_turn({"op": "lasting", "duration": "this_turn", "rules": [BAN]})


def facing(*passive):
    """A game in whose first round a champion with these rules has entered."""
    document = flagship.document()
    flagship.card(document, "goliath-alpha").update(entry=[], passive=passive)
    document["champions"] = [flagship.card(document, "goliath-alpha")]
    game = SPACE.with_cards(document)
    options = {"quiet": True, "tokens_needed": 5}
    return game, game.setup_for(NAMES, options, "seed", ("champion", "goliath-alpha"), "play")[0]


def passed_to_the_end(game, state):
    """Return the last state, the log, and how many moves it took."""
    log = []
    for moves in range(600):
        if game.outcome(state):
            return state, [entry.text for entry in log], moves
        seat = game.waiting_for(state)[0]
        state, events = game.apply(state, seat, game.actions(state, seat)[-1].id)
        log += game.narrate(state, events)
    pytest.fail(f"The game is still going in round {state.round}.")


def test_a_champion_that_bans_acting_and_damage_ends_the_game_with_no_more_passing():
    game, start = facing(NO_ACTING, IMMUNE)

    state, log, moves = passed_to_the_end(game, start)

    assert game.outcome(state) == Outcome("lost", 21, is_stalemate=True)
    assert moves == 2, "only the two passes of the first round"
    assert log[-1] == "Stalemate: no kaiju could act for 20 rounds. The humans win."
    for seat in (0, None):
        screen = Stage(SPACE, game, state, NAMES, seat).html()
        assert "no kaiju could act for 20 rounds" in screen
        assert "Every kaiju is unstable" not in screen


def test_kaijus_that_can_act_but_earn_no_token_are_warned_and_then_lose():
    game, start = facing(IMMUNE)

    state, log, _ = passed_to_the_end(game, start)

    assert game.outcome(state) == Outcome("lost", 101, is_stalemate=True)
    warning = log[log.index("Round 92: the kaijus' turn.") + 1]
    assert warning == "A stalemate is near: earn a token within 10 rounds, or the humans win."
    assert log[-1] == "Stalemate: no token was earned in 100 rounds. The humans win."


def test_tokens_put_a_stalemate_off_even_if_no_kaiju_can_act():
    game, start = facing(
        NO_ACTING, IMMUNE, each_turn({"op": "damage", "target": "city", "amount": 1})
    )

    state, _, _ = passed_to_the_end(game, start)

    assert game.outcome(state).status == "won"
    assert state.round > 21


def test_passives_that_swap_sheets_cannot_keep_a_turn_open():
    document = flagship.document()
    for sheet in document["sheets"]:
        sheet.update(passive=[], activated=[{"op": "swap_sheet", "target": "you"}])
    game = SPACE.with_cards(document)
    state, _ = game.setup(NAMES, {}, "seed")

    def passives():
        return [action for action in game.actions(state, 0) if action.kind == "passive"]

    for _ in range(5):
        state, _ = game.apply(state, 0, passives()[0].id)

    assert passives() == []
