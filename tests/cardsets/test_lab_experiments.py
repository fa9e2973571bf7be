"""Which card the balance lab blames, and when it blames none."""

from itertools import pairwise
from random import Random

import pytest
from msgspec.structs import replace

from app.bots.simulator import Record, Series
from app.cardsets.cards import cards_of
from app.cardsets.files import shipped_cards
from app.cardsets.lab.estimates import rank_gains
from app.cardsets.lab.experiments import experiments
from app.cardsets.lab.findings import Experiment
from app.cardsets.lab.plan import Plan
from app.cardsets.lab.subjects import edits
from app.cardsets.lab.verdicts import Sample, judge
from app.engine.game import Outcome
from app.engine.space.game import SPACE
from app.games import TITLES
from benchmarks.lab import DUD, FUSE, KILLER, NEVER, damage

CARDS = cards_of(SPACE.cards, shipped_cards(SPACE))
BY_ID = {card.id: card for card in CARDS}


def changed(card_id, /, cards=CARDS, **fields):
    return [replace(c, fields=c.fields | fields) if c.id == card_id else c for c in cards]


def run(draft, parent=CARDS, games=6, bot="planner", title=SPACE):
    subjects = list(edits(title.cards, draft, parent))
    *_, found = experiments(title, Plan(title.id, games, {}, bot, seed=0), subjects)
    return found


def verdicts(*args, **kwargs):
    return {each.id: each.verdict for each in run(*args, **kwargs)}


def sample(won, rounds=5, value=0, uses=1):
    return Sample(Record(Outcome("won" if won else "lost", rounds), value=value), 2, uses, True)


def verdict_on(pairs, kind="skill", change="changed"):
    experiment = Experiment(kind, "card", "Card", change, "waiting")
    return judge(experiment, SPACE.cards.kind(kind), pairs, among=1).verdict


def test_a_near_loss_beats_a_rout_and_a_quick_win_a_slow_one():
    order = [sample(False, 2, -6), sample(False, 9, -6), sample(False, 3, -5)]
    order += [sample(True, 9), sample(True, 3)]

    assert all(a.record.standing < b.record.standing for a, b in pairwise(order))


def test_the_mean_gain_in_rank_gives_the_chance_of_beating_any_control():
    # Of the nine meetings, 2 wins one and ties one, 4 wins two, and 6 wins three.
    assert 0.5 + sum(rank_gains([2, 4, 6], [1, 2, 5])) / 3 == pytest.approx(6.5 / 9)


@pytest.mark.parametrize(
    ("kind", "change", "won", "expected"),
    [
        ("skill", "changed", True, "overpowered"),
        ("skill", "changed", False, "weaker"),
        ("champion", "changed", False, "overpowered"),
        ("champion", "new", True, "weaker"),
        ("champion", None, True, "unclear"),
        ("champion", "removed", False, "easier"),
        ("human-dial", "changed", False, "harder"),
    ],
)
def test_a_verdict_depends_on_whose_side_the_card_is(kind, change, won, expected):
    assert verdict_on([(sample(won), sample(not won))] * 20, kind, change) == expected


@pytest.mark.parametrize(("every", "expected"), [(1, "stronger"), (4, "unclear")])
def test_a_card_is_named_for_being_chosen_much_more_but_not_a_little(every, expected):
    pairs = [(sample(True, uses=1 + (n % every == 0)), sample(True)) for n in range(100)]

    assert verdict_on(pairs) == expected


def test_luck_alone_seldom_names_a_card():
    rng = Random(0)

    def any_game():
        return sample(rng.random() < 0.5, rng.randint(5, 9), uses=rng.randint(0, 2))

    found = [verdict_on([(any_game(), any_game()) for _ in range(25)]) for _ in range(300)]

    assert found.count("unclear") >= 293, "At 1%, eight alarms come one time in a hundred."


def test_a_skill_that_planners_no_longer_play_is_useless():
    assert verdicts(changed(DUD.card, **DUD.fields)) == {DUD.card: "useless"}


@pytest.mark.parametrize(
    ("fields", "expected"), [(FUSE.fields, "overpowered"), ({"passive": NEVER}, "useless")]
)
def test_a_passive_is_named(fields, expected):
    assert verdicts(changed("wrecks", **fields), games=15, bot="random") == {"wrecks": expected}


def test_one_power_of_a_champion_can_be_useless():
    (found,) = run(changed("goliath-alpha", passive=[]), bot="random")

    assert (found.verdict, found.part) == ("useless", "While in play")


def test_a_new_card_is_set_against_the_others_of_its_kind():
    fields = BY_ID[KILLER.card].fields | {"id": "doom", "entry": [damage(18, "everyone")]}
    draft = [*CARDS, replace(BY_ID[KILLER.card], fields=fields)]

    assert verdicts(draft, bot="random") == {"doom": "overpowered"}


def test_a_card_that_mends_the_city_gets_no_damaged_city_as_a_head_start(monkeypatch):
    def call_off_at_once(series, state, rng):
        cities.add(state.city)

    cities = set()
    monkeypatch.setattr(Series, "_next_move", call_off_at_once)

    run(changed(DUD.card, **DUD.fields))

    assert cities == {0}


def test_what_bots_cant_judge_is_not_played():
    draft = changed("big-stomp", name="Small Stomp", dare="Tiptoe.")
    draft = changed("goliath-alpha", draft, id="gus")
    draft = changed("encore", draft, effects=[{"op": "by_hand", "text": "Sing."}])

    assert verdicts(draft) == {"big-stomp": "wording", "gus": "wording", "encore": "by_hand"}


def test_edits_that_need_each_other_are_not_tested_apart():
    kday = TITLES["kday"]
    box = cards_of(kday.cards, shipped_cards(kday))
    one, other, *_ = (card for card in box if "starts_on" in card.fields)
    draft = changed(one.id, box, starts_on=other.fields["starts_on"])
    draft = changed(other.id, draft, starts_on=one.fields["starts_on"])

    assert verdicts(draft, box, 10, "random", kday) == {one.id: "untested", other.id: "untested"}


@pytest.mark.parametrize(
    ("game", "kind", "fields"),
    [
        ("kday", "guardian", {"points": 5}),
        ("kday-pacific", "hunter", {"points": 5}),
        ("duel", "immediate", {"copies": 4}),
        ("clash", "card", {"dominance": 9}),
    ],
)
def test_the_other_games_cards_are_dealt_in_too(game, kind, fields):
    title = TITLES[game]
    box = cards_of(title.cards, shipped_cards(title))
    card = next(card for card in box if card.kind == kind)

    (found,) = run(changed(card.id, box, **fields), box, 10, "random", title)

    assert found.result.pairs == 10 * len(title.seats)
