"""Deals one card in, and plays each deal twice: with the card, and with a control in its place."""

import dataclasses
from collections.abc import Iterator, Sequence
from itertools import cycle, islice
from random import Random

from pydantic import ValidationError

from app.bots.simulator import Series
from app.bots.team import Move
from app.cardsets.cards import Card, document_of, face_of
from app.cardsets.lab.findings import Experiment, Verdict
from app.cardsets.lab.plan import Plan
from app.cardsets.lab.subjects import Subject
from app.cardsets.lab.verdicts import Sample, judge
from app.engine.game import BadCardsError
from app.engine.title import Title

MAX_CONTROLS = 12
"""Each takes a set of its own to be built."""


def experiments(
    title: Title, plan: Plan, subjects: Sequence[Subject]
) -> Iterator[tuple[Experiment, ...]]:
    """Yield them all at the start, and again after each verdict."""
    found = [_untried(title, subject) for subject in subjects]
    waiting = [index for index, each in enumerate(found) if each.verdict == "waiting"]
    yield tuple(found)
    for index in waiting:
        subject, count = subjects[index], plan.pairs_per_card(title, len(waiting))
        # A suspect is named only for a gross fault, which takes fewer games to see.
        pairs = list(_pairs(title, plan, subject, count if subject.change else count // 2))
        found[index] = judge(found[index], subject.kind, pairs, len(waiting))
        yield tuple(found)


def _untried(title: Title, subject: Subject) -> Experiment:
    verdict: Verdict = "waiting"
    if subject.is_reworded:
        verdict = "wording"
    elif subject.is_by_hand:
        verdict = "by_hand"
    elif not subject.controls:
        verdict = "untested"
    name = face_of(title.cards, subject.card).name
    part = subject.kind.model.model_fields[subject.part].title if subject.part else None
    return Experiment(*subject.card.key, name, subject.change, verdict, part)


def _pairs(
    title: Title, plan: Plan, subject: Subject, count: int
) -> Iterator[tuple[Sample, Sample]]:
    """There are none if no control makes a playable set, as when two edits need each other."""
    card, blank = (
        _ways(title, plan, subject, subject.card),
        _ways(title, plan, subject, subject.blank),
    )
    controls = subject.controls
    Random(plan.seed).shuffle(controls)
    matches = [
        (card[way], series, blank.get(way) if subject.kind.powers else None)
        for control in controls[:MAX_CONTROLS]
        for way, series in _ways(title, plan, subject, control).items()
        if way in card
    ]
    for number, (now, was, blanked) in enumerate(islice(cycle(matches), count)):
        yield _sample(now, blanked, number), _sample(was, blanked, number)


def _ways(title: Title, plan: Plan, subject: Subject, version: Card) -> dict[str, Series]:
    """Return the games with this version of the card, for each way to deal it in."""
    cards = [version if card.key == version.key else card for card in subject.cards]
    try:
        ways = face_of(title.cards, version).tryouts
        game = title.with_cards(document_of(title.cards, cards))
    except (BadCardsError, ValidationError):
        return {}
    # One card weighs most at the smallest table. Five quick games show more than a slow one.
    series = dataclasses.replace(plan.series(title, game, title.seats[0]), budget=0)
    return {way: dataclasses.replace(series, tryout=(version.key, way)) for way in ways}


def _sample(series: Series, blanked: Series | None, number: int) -> Sample:
    """A card that works by itself was of use if the same moves end otherwise with it blank."""
    assert series.tryout
    (_, card_id), _ = series.tryout
    script: list[Move] = []
    record = series.play(number, script)
    if blanked:
        mattered = blanked.replay(number, script).standing != record.standing
        return Sample(record, chances=1, uses=int(mattered), is_chosen=False)
    return Sample(record, record.offered[card_id], record.chosen[card_id], is_chosen=True)
