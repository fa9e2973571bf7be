import msgspec

from app.engine.game import LogEntry
from app.engine.space.awards import Award, awards
from app.engine.space.recap import Hit
from support.flagship import GAME
from tests.games.space.playouts import playout
from tests.games.space.scenario import Table


def stored(log):
    return msgspec.json.decode(msgspec.json.encode(log), type=list[LogEntry])


def test_each_player_is_awarded_for_what_they_did():
    hands = [{"left": "brawling"}, {"left": "hacking"}, {"left": "digestion", "damage": 4}, {}]
    table = Table({"kaijus": hands})
    table.take({"play": "friendly-headbutt", "seat": 0})
    table.take({"answer": "damage"})
    table.take({"play": "emergency-reboot", "seat": 1})
    table.take({"answer": 2})
    table.take({"play": "seismic-belch", "seat": 2})
    table.take({"answer": True})

    recap = table.game.recap(table.state, stored(table.events))

    earned = [
        {("city", 2), ("first_blow", 1)},
        {("healing", 3)},
        {("defenders", 1)},
        {("presence", 0)},
    ]
    for award, deserved in zip(recap.awards, earned, strict=True):
        assert (award.deed, award.count) in deserved
    assert recap.biggest_hit == Hit(0, "city", 2, "friendly-headbutt")


def test_a_player_who_leads_in_nothing_is_not_given_a_runners_up_award():
    played = {"skill": "big-stomp", "overdrive": False}
    log = [
        LogEntry(kind, "", "", facts)
        for seat in (0, 1, 0)
        for kind, facts in [
            ("played", played | {"seat": seat}),
            ("damaged", {"target": "city", "dealer": seat, "amount": 3}),
        ]
    ]

    assert awards(range(2), log)[1] == Award(1, "favourite", 1, "big-stomp")


def test_the_race_has_a_lap_for_each_round_and_only_the_winner_reaches_the_line():
    results = set()
    for seed in range(1, 60, 3):
        steps = list(playout(seed))
        end = steps[-1][0]
        log = stored([entry for state, events in steps for entry in GAME.narrate(state, events)])

        race = GAME.recap(end, log).race

        assert [lap.round for lap in race] == list(range(end.round + 1))
        assert (race[0].kaijus, race[0].humans) == (0, 0)
        assert all(lap.kaijus < 1 and lap.humans < 1 for lap in race[:-1])
        assert (race[-1].kaijus == 1, race[-1].humans == 1) == (
            end.status == "won",
            end.status == "lost",
        )
        results.add(end.status)
    assert results == {"won", "lost"}


def test_one_lucky_roll_is_no_award():
    roll = LogEntry("rolled", "", "", {"seat": 0, "result": 6, "at_least": 4})

    assert awards(range(1), [roll]) == (Award(0, "presence"),)
    assert awards(range(1), [roll] * 3) == (Award(0, "good_rolls", 3),)
