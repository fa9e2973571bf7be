"""Lays pieces out on paper. All lengths are in millimetres."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, TypeAlias

from app.cardsets.pieces import Piece

Side: TypeAlias = Literal["front", "back"]
MARGIN = 9
"""Room for the cut marks, and for the edge that a printer can't reach."""


class Paper(NamedTuple):
    name: str
    width: float
    height: float


PAPERS = {"a4": Paper("A4", 210, 297), "letter": Paper("Letter", 215.9, 279.4)}


@dataclass(frozen=True)
class Shape:
    """Something to cut out for each piece of a kind, or of "any". A kind may have several."""

    id: str
    kind: str
    width: int
    height: int
    needs_back: bool = False
    """Its back is more than a pattern, so the game can't be played without it."""
    shows_the_set: bool = False
    """It draws other cards too, as a map does, so a change to any card may change it."""


class Cell(NamedTuple):
    piece: Piece
    shape: Shape
    side: Side


@dataclass(frozen=True)
class Page:
    """A grid of equal cells, so that each cut runs right across. It is centred on the paper."""

    sheet: int
    side: Side
    cell_width: int
    cell_height: int
    rows: tuple[tuple[Cell | None, ...], ...]
    """All are of one length: the gaps of a part-filled row keep its cells in their columns."""

    def turned_over(self) -> "Page":
        """About the long edge, which swaps left and right."""
        rows = tuple(
            tuple(cell and cell._replace(side="back") for cell in reversed(row))
            for row in self.rows
        )
        return replace(self, side="back", rows=rows)


def lay_out(
    pieces: Sequence[Piece], shapes: Sequence[Shape], paper: Paper, *, two_sided: bool
) -> list[Page]:
    """Shapes of one size share sheets. If one-sided, a needed back is cut out by itself."""
    by_size: defaultdict[tuple[int, int], list[Cell]] = defaultdict(list)
    for shape in shapes:
        sides: list[Side] = ["front", "back"] if shape.needs_back and not two_sided else ["front"]
        by_size[shape.width, shape.height] += (
            Cell(piece, shape, side)
            for piece in pieces
            if shape.kind in (piece.kind, "any")
            for side in sides
        )
    grids = (
        (size, rows) for size, cells in by_size.items() for rows in _grids(cells, *size, paper)
    )
    fronts = [Page(sheet, "front", *size, rows) for sheet, (size, rows) in enumerate(grids, 1)]
    if not two_sided:
        return fronts
    return [page for front in fronts for page in (front, front.turned_over())]


def _grids(
    cells: Sequence[Cell], width: int, height: int, paper: Paper
) -> Iterator[tuple[tuple[Cell | None, ...], ...]]:
    across = int((paper.width - 2 * MARGIN) // width)
    down = int((paper.height - 2 * MARGIN) // height)
    padded = [*cells, *[None] * (-len(cells) % across)]
    rows = [tuple(padded[at : at + across]) for at in range(0, len(padded), across)]
    for at in range(0, len(rows), down):
        yield tuple(rows[at : at + down])
