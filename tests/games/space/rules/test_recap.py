import msgspec

from app.engine.game import LogEntry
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

    awards = table.game.recap(table.state, stored(table.events)).awards

    assert [(award.title, award.text) for award in awards] == [
        ("Urban Planner", "Damage to the city: 2"),
        ("Best Friend", "Healing, plays and boosts given: 3"),
        ("Tank Tosser", "Damage to the defenders: 1"),
        ("Moral Support", "Was there, and was enormous"),
    ]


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
