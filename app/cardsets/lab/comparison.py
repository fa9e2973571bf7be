"""The worker's job: test each edit, play the draft against its parent, then test the suspects."""

import time
from collections.abc import Generator, Iterator, Mapping

from msgspec.structs import replace

from app.bots.simulator import Record
from app.cardsets.cards import Key, cards_of, face_of, kind_of
from app.cardsets.lab.experiments import experiments
from app.cardsets.lab.findings import Findings, Tally
from app.cardsets.lab.plan import Plan
from app.cardsets.lab.standouts import standouts, suspects
from app.cardsets.lab.subjects import Subject, edits
from app.engine.game import CardDocument
from app.engine.title import Title


def compare(
    title: Title, plan: Plan, draft: CardDocument, parent: CardDocument
) -> Iterator[Findings]:
    """Yield all that is known after each experiment, and after each pair of ordinary games."""
    rules = title.cards
    cards, parent_cards = cards_of(rules, draft), cards_of(rules, parent)
    names = {card.key: face_of(rules, card).name for card in cards}
    found = Findings(is_unchanged=cards == parent_cards)
    for edited in experiments(title, plan, list(edits(rules, cards, parent_cards))):
        found = replace(found, experiments=edited)
        yield found

    games: dict[int, list[Record]] = {players: [] for players in title.seats}
    found = yield from _ordinary_games(title, plan, draft, parent, found, names, games)

    if title.is_competitive:
        return  # A rival plays nearly every card in hand, good or bad, so none looks suspicious.
    named = {(each.kind, each.id) for each in edited if each.is_named}
    subjects = {
        card.key: Subject(card, kind, cards)
        for card in cards
        if (kind := kind_of(rules, card)).serves and kind.powers and card.key not in named
    }
    suspected = suspects({key: names[key] for key in subjects}, games)
    for others in experiments(title, plan, [subjects[key] for key in suspected]):
        yield replace(found, experiments=edited + others)


def _ordinary_games(
    title: Title,
    plan: Plan,
    draft: CardDocument,
    parent: CardDocument,
    found: Findings,
    names: Mapping[Key, str],
    games: dict[int, list[Record]],
) -> Generator[Findings, None, Findings]:
    """Add the draft's to `games`. Sizes take turns, so any stop leaves a fair plot."""
    started = time.monotonic()
    draft_game, parent_game = title.with_cards(draft), title.with_pinned_cards(parent)
    for number in range(plan.games):
        for players in title.seats:
            # Rivals' results mirror each other, so only one side of a game is a fresh sample.
            now = was = plan.series(title, draft_game, players).play(number).opener
            if not found.is_unchanged:
                was = plan.series(title, parent_game, players).play(number).opener
            games[players].append(now)
            tally = found.tallies.get(players, Tally()) + Tally.of(now, was)
            if players == title.seats[-1]:  # It reads every game, so not each time.
                found = replace(found, dealt=standouts(names, games))
            seconds = time.monotonic() - started
            found = replace(found, tallies=found.tallies | {players: tally}, seconds=seconds)
            yield found
    return found
