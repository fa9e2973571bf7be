"""Where there is nothing to do, the game goes on and says why."""

from tests.games.space.scenario import Table


def after_playing(*effects):
    table = Table(
        {"kaijus": [{"left": "brawling"}, {}], "cards": {"big-stomp": {"effects": effects}}}
    )
    table.take({"play": "big-stomp", "seat": 0})
    return table


def told(table):
    return " ".join(f"{entry.text} {entry.why}" for entry in table.events)


def some_seat_has_a_move(table):
    return any(table.game.actions(table.state, s) for s in table.game.waiting_for(table.state))


def test_with_everyone_stunned_the_humans_play_on_until_someone_can_act():
    table = after_playing({"op": "stun", "target": "everyone"})

    assert "Gnash is stunned" in told(table)
    assert "Bonk is stunned" in told(table)
    assert table.state.round == 3, "a stun in a kaiju turn costs the next one too"
    assert some_seat_has_a_move(table)


def test_a_choice_with_no_options_is_skipped_with_its_reason():
    table = after_playing({"op": "destroy"})

    assert "there is no champion to destroy" in told(table)
    assert table.state.question is None
    assert some_seat_has_a_move(table)


def test_an_empty_plot_deck_draws_nothing_and_says_so():
    table = Table({"kaijus": [{}, {}]})
    table.state.plot_deck = ()

    table.take({"draw": "device"})

    assert "no plot card is left to draw" in told(table)
    assert some_seat_has_a_move(table)


def test_an_empty_champion_deck_sends_nobody_and_says_so():
    table = Table({"kaijus": [{}, {}], "city": 9, "champion_deck": []})

    table.take({"hit": "city", "amount": 1})

    assert table.state.tokens == 1
    assert "no champion left to send" in told(table)
    assert some_seat_has_a_move(table)
