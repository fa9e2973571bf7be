"""What the balance lab concludes from games, and what it refuses to conclude."""

from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from app.bots import simulator
from app.bots.simulator import Record, Series
from app.cardsets.cards import cards_of, document_of
from app.cardsets.errors import WorkshopError
from app.cardsets.files import shipped_cards
from app.cardsets.lab import trial
from app.cardsets.lab.comparison import compare
from app.cardsets.lab.estimates import is_beyond_luck, paired_change, win_shift
from app.cardsets.lab.findings import Tally
from app.cardsets.lab.plan import Plan
from app.cardsets.lab.standouts import standouts, suspects
from app.engine.game import Outcome
from app.engine.space.game import SPACE

BOX = shipped_cards(SPACE)
CARDS = cards_of(SPACE.cards, BOX)
CHAMPIONS = [card.id for card in CARDS if card.kind == "champion"]
NAMES = {card.key: card.id for card in CARDS}
UNHURTABLE = {"passive": [{"rule": "cant", "target": "you", "what": "be_damaged"}]}


def game(won, champion="", offered=(), chosen=()):
    marks = {("champion", champion)} if champion else set()
    outcome = Outcome("won" if won else "lost", 5)
    return Record(outcome, 1, marks, Counter(offered), Counter(chosen))


def box_with(**fields_by_kind):
    cards = [replace(c, fields=c.fields | fields_by_kind.get(c.kind, {})) for c in CARDS]
    return document_of(SPACE.cards, cards)


def test_a_tally_gives_each_set_its_wins_and_a_game_without_an_end_is_not_won():
    won, lost, endless = game(True), game(False), Record()
    pairs = [(won, won), (won, lost), (won, endless), (lost, won), (endless, lost)]

    tally = sum((Tally.of(*pair) for pair in pairs), Tally())

    assert (tally.draft.value, tally.parent.value) == (3 / 5, 2 / 5)
    assert (tally.draft_unfinished, tally.parent_unfinished) == (1, 1)


def test_the_interval_of_a_change_is_bonett_and_prices():
    # With one added to each kind of pair: 0.20 - 0.10, and a variance of (0.30 - 0.01) / 100.
    change = paired_change(gained=19, lost=9, pairs=98)

    assert change.value == 10 / 98
    assert (change.low, change.high) == pytest.approx((-0.0055, 0.2055), abs=1e-4)
    assert not change.excludes_zero


def test_a_few_games_show_nothing_however_they_went():
    assert paired_change(gained=9, lost=0, pairs=9) is None
    assert win_shift([([False] * 9, [True] * 500)]) is None
    assert win_shift([([True] * 50, []), ([], [False] * 50)]) is None


def test_the_more_cards_there_are_the_more_it_takes_to_stand_out():
    assert is_beyond_luck(-3, tests=1)
    assert not is_beyond_luck(-3, tests=50)


def test_the_strength_of_a_shift_is_cochran_mantel_and_haenszels():
    def side(wins, losses):
        return [True] * wins + [False] * losses

    # Wins with the card, against those expected: 8 - 5 and 4 - 2. Each table's variance is the
    # product of its four margins, over N² (N - 1).
    shift = win_shift([(side(8, 2), side(2, 8)), (side(4, 1), side(4, 11))])

    variance = 10 * 10 * 10 * 10 / (400 * 19) + 5 * 15 * 8 * 12 / (400 * 19)
    assert shift.strength == pytest.approx(5 / variance**0.5)
    assert win_shift([(side(10, 0), side(90, 0))]).strength == 0


def test_luck_alone_makes_a_card_stand_out_in_at_most_one_run_in_a_hundred():
    rng, runs, cards = Random(0), 300, 40

    def is_fooled():
        games = [rng.random() < 0.7 for _ in range(100)]
        deals = (rng.sample(games, len(games)) for _ in range(cards))
        return any(is_beyond_luck(win_shift([(w[:15], w[15:])]).strength, cards) for w in deals)

    assert sum(is_fooled() for _ in range(runs)) <= runs / 100


@pytest.mark.parametrize(("goliaths_wins", "expected"), [(0.6, []), (0.1, ["goliath-alpha"])])
def test_only_a_card_that_matters_stands_out(goliaths_wins, expected):
    rng = Random(0)
    games = [
        game(rng.random() < (goliaths_wins if champion == "goliath-alpha" else 0.6), champion)
        for champion in CHAMPIONS * 50
    ]

    assert [card.id for card in standouts(NAMES, {2: games}) if card.stands_out] == expected


def test_a_card_is_not_credited_with_the_wins_of_an_easier_table_size():
    def table(won, met):
        return [game(won, CHAMPIONS[n >= met]) for n in range(40)]

    cards = standouts(NAMES, {2: table(False, met=5), 3: table(True, met=35)})

    assert [(card.draft.games, card.draft.shift.value) for card in cards] == [(40, 0), (40, 0)]


def test_a_skill_that_is_always_or_never_played_is_a_suspect():
    offered = ["big-stomp", "encore", "kick-off"]
    games = [game(True, "", offered, ["big-stomp", *["encore"] * (n % 2)]) for n in range(20)]

    assert suspects(NAMES, {2: games}) == [("skill", "big-stomp"), ("skill", "kick-off")]


def test_both_sets_play_the_same_seeds_and_the_sizes_take_turns(monkeypatch):
    played = []

    def play(series, number):
        played.append((series.players, series.seed, number, series.options))
        return game(won=len(played) % 2)

    monkeypatch.setattr(Series, "play", play)
    draft, easy = box_with(sheet={"name": "Gus"}), {"difficulty": "easy"}

    *_, found = compare(SPACE, Plan("space", 2, easy, "random", seed=7), draft, BOX)

    turns = [(players, 7, number, easy) for number in (0, 1) for players in (2, 3, 4, 5)]
    assert played[::2] == played[1::2] == turns
    assert found.tallies == dict.fromkeys((2, 3, 4, 5), Tally(pairs=2, only_draft_won=2))


def test_kaijus_that_cant_be_hurt_win_every_game():
    draft = box_with(sheet=UNHURTABLE)

    *_, found = compare(SPACE, Plan("space", 3, {"tokens_needed": 4}, "random", seed=0), draft, BOX)

    assert found.total.draft.value == 1
    assert found.total.change.low > 0


@pytest.mark.anyio
async def test_a_set_in_which_nobody_can_be_hurt_is_refused_at_publishing(monkeypatch):
    async def in_this_process(job):
        for result in job():
            yield result

    monkeypatch.setattr(trial, "in_worker", in_this_process)
    monkeypatch.setattr(simulator, "MAX_MOVES", 1_000)  # The box's games take about a hundred.
    heal = [{"op": "heal", "target": "you", "amount": 1}]
    stalemate = box_with(
        sheet=UNHURTABLE | {"activated": []},
        skill={"effects": heal, "overdrive": heal},
        back={"effects": heal},
        **{"human-dial": {"sectors": [["all1"]] * 10}},  # No plot card is ever drawn.
    )

    with pytest.raises(WorkshopError, match=r"for 2 came to a standstill.* both won and lost"):
        await trial.check_bots_finish(SPACE, stalemate)


def test_publishing_plays_a_new_city_and_names_it_if_it_stalls(monkeypatch):
    monkeypatch.setattr(trial, "GAMES", {})
    document = shipped_cards(SPACE)
    frozen = {"op": "lasting", "duration": "this_turn"}
    frozen["rules"] = [{"rule": "cant", "target": "everyone", "what": "act"}]
    document["cities"][0].update(
        name="Limbo",
        passive=[
            {"rule": "cant", "target": "everyone", "what": "be_damaged"},
            {"rule": "at", "event": "kaiju_turn_begins", "then": [frozen]},
        ],
    )

    assert next(trial._endless_games(SPACE, document)) == "for 2 with “Limbo”"
