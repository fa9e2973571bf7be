"""Time to write and read each card format, for the box and for multiples of it.

python -m benchmarks.card_files
"""

import time
from collections.abc import Callable
from functools import partial

from app.cardsets.cards import Card, cards_of
from app.cardsets.files import shipped_cards
from app.cardsets.formats import FORMATS, read_file, write_cards
from app.games import DEFAULT_GAME, TITLES

ROUNDS = 5
SIZES = (1, 2, 5, 10)


def boxes(box: list[Card], count: int) -> list[Card]:
    """There are only ever two human dials, so those are not copied."""
    copies = [
        Card(
            card.kind,
            card.fields | {"id": f"{card.id}-x{n}"},
            card.parent and f"{card.parent}-x{n}",
        )
        for n in range(1, count)
        for card in box
        if card.kind != "human-dial"
    ]
    return box + copies


def seconds(work: Callable[[], object]) -> float:
    started = time.process_time()
    work()
    return time.process_time() - started


def main() -> None:
    title = TITLES[DEFAULT_GAME]
    rules = title.cards
    sets = [boxes(cards_of(rules, shipped_cards(title)), size) for size in SIZES]
    print(f"{'':12}{'the box':>9}", *(f"{size:>5}x" for size in SIZES[1:]))
    for ending in FORMATS:
        writes = [partial(write_cards, title, cards, ending) for cards in sets]
        reads = [partial(read_file, TITLES, title, write(), f"set.{ending}") for write in writes]
        for verb, jobs in (("write", writes), ("read", reads)):
            # Sizes take turns, so that a busy moment falls on all of them.
            rounds = [[seconds(job) for job in jobs] for _ in range(ROUNDS)]
            one, *more = map(min, zip(*rounds, strict=True))
            print(f"{verb:6}{ending:6}{one * 1000:6.0f} ms", *(f"{t / one:6.1f}" for t in more))


if __name__ == "__main__":
    main()
