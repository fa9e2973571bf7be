"""Trying a card, and calling a game off."""

from itertools import takewhile

import pytest

from app.cardsets.cards import cards_of, extras_in, face_of
from app.engine.game import Outcome
from app.engine.space import events as e
from app.engine.space.game import SPACE
from support.flagship import DOCUMENT, GAME, NAMES
from tests.games.space.invariants import check_invariants
from tests.games.space.playouts import states

CARDS = cards_of(SPACE.cards, DOCUMENT)
EXTRAS = extras_in(SPACE.cards, CARDS)


def is_at_hand(card, tryout, state, events):
    plays = {action.id for action in GAME.actions(state, 0)}
    me = GAME.view(state, 0).kaijus[0]
    match card.kind:
        case "stack":
            return any(f"t2:play:{skill}" in plays for skill in GAME.catalog.stacks[card.id].skills)
        case "skill" | "back":
            return f"t2:play:{card.id}{':overdrive' * (tryout == 'overdrive')}" in plays
        case "sheet":
            return me.sheet == card.id
        case "dial":
            return (me.form, me.dial) == (card.fields["form"], card.fields["sectors"])
        case "champion":
            return e.ChampionEntered(card.id) in events
        case "plot" if card.fields.get("twist"):
            return e.Twisted("hole") in events
        case "plot":
            return e.PlotDrawn(card.id, tryout) in events
        case "city":
            return e.Briefed(card.id) in events
        case "boss":
            return any(isinstance(each, e.BossArrived) and each.boss == card.id for each in events)
        case "mutation" | "scar" | "alert":
            return card.id in state.traits
        case "human-dial":
            return bool(plays)


@pytest.mark.parametrize("kind", [kind.id for kind in SPACE.cards.kinds])
@pytest.mark.parametrize("players", [2, 5])
def test_every_shipped_card_can_be_tried_at_once_in_each_way(kind, players):
    for card in (card for card in CARDS if card.kind == kind):
        for tryout in face_of(SPACE.cards, card).tryouts:
            state, events = GAME.setup_for(NAMES[:players], {}, card.id, card.key, tryout)

            assert is_at_hand(card, tryout, state, events), (card.id, tryout)
            if card not in EXTRAS:
                check_invariants(state)


def tried_out(card, tryout):
    """Return the events of playing the card, with the first of each answer but the most of any."""
    state, events = GAME.setup_for(NAMES[:2], {}, card.id, card.key, tryout)
    for action in GAME.actions(state, 0):
        if action.card == card.id and not state.question:
            state, events = GAME.apply(state, 0, action.id)
            break
    while state.question:
        seat = state.waiting[0]
        answer = GAME.actions(state, seat)[-1 if state.question.topic == "number" else 0]
        state, more = GAME.apply(state, seat, answer.id)
        events += more
    return takewhile(lambda event: not isinstance(event, e.HumanTurnBegan), events)


def test_every_shipped_card_has_something_to_act_on():
    idle = [
        (card.id, tryout, event)
        for card in CARDS
        for tryout in face_of(SPACE.cards, card).tryouts
        for event in tried_out(card, tryout)
        if (isinstance(event, e.Fizzled) or (isinstance(event, e.Healed) and not event.amount))
        and getattr(event, "reason", "") != "it hits nobody"  # As a die fell.
        and event.card.partition("/")[0] in (card.id, "")  # And not a plot card that it drew.
    ]

    assert idle == []


def test_a_champion_s_own_token_does_not_win_the_game():
    key = next(card.key for card in CARDS if card.kind == "champion")

    state, _ = GAME.setup_for(NAMES[:2], {"tokens_needed": 1}, "seed", key, "play")

    assert (GAME.outcome(state), state.champions) == (None, (key[1],))


@pytest.mark.parametrize(
    ("key", "tryout"),
    [(("skill", "nothing"), "play"), (("hat", "city"), "play"), (("human-dial", "city"), "hole")],
)
def test_what_the_set_does_not_offer_cannot_be_tried(key, tryout):
    with pytest.raises(ValueError, match=f"no {key[0]} `{key[1]}`"):
        GAME.setup_for(NAMES[:2], {}, "seed", key, tryout)


def test_a_game_that_is_called_off_says_so_and_drops_its_question():
    running = [state for state in states(range(3)) if not GAME.outcome(state)]
    assert any(state.question for state in running)
    for before in running:
        state, events = GAME.call_off(before)

        assert GAME.outcome(state) == Outcome("lost", before.round)
        view = GAME.view(GAME.load(GAME.save(state)), None)
        assert (view.called_off, view.question) == (True, None)
        (entry,) = log = GAME.narrate(state, events)
        assert "called off" in entry.text
        assert GAME.recap(state, log).race[-1].humans < 1
