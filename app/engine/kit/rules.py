"""A game is declared as `Rules`, a record of plain functions. `Game` does the rest."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, NamedTuple

from msgspec import Struct

from app.engine.game import (
    Action,
    Analyst,
    CatalogT,
    Character,
    LogEntry,
    Outcome,
    Poll,
    Preview,
    Seat,
    StateT,
    Tally,
)
from app.engine.kit.dry_run import DryRun, MoveT, RunT, plain_preview
from app.engine.kit.narrator import BaseNarrator
from app.engine.plans import Forecaster
from app.engine.tours import Atlas


class Tryout(NamedTuple):
    """A card to bring into play at once. See `Game.setup_for`."""

    card: Any
    way: str
    staged: bool


class PlainRecap(Struct, frozen=True):
    log: tuple[LogEntry, ...]


@dataclass(frozen=True)
class Casting(Generic[CatalogT, RunT]):
    """For a game that deals its characters at random, unless they are chosen in the lobby."""

    characters: Callable[[CatalogT, Any], Sequence[Character]]
    """Takes the title's options."""
    setup: Callable[[CatalogT, Sequence[str], Any, str, Sequence[str | None]], RunT]
    """Like `Rules.setup`, with the id that each seat chose."""


@dataclass(frozen=True)
class Audience(Generic[CatalogT, StateT]):
    polls: Callable[[CatalogT, StateT], tuple[Poll, ...]]
    hear: Callable[[StateT, Poll, Tally], None]
    """Note, in place, how a poll stands. It comes before each move for which the poll is open."""


@dataclass(frozen=True, kw_only=True)
class Rules(Generic[CatalogT, StateT, RunT, MoveT]):
    """Each function does the part of `Game`'s method of that name that is the game's own.

    None may be a lambda, since worker processes are sent them.
    """

    catalog: Callable[[Any], CatalogT]
    """Index a card set."""
    state: type[StateT]
    run: type[RunT]
    narrator: Callable[[CatalogT, StateT], BaseNarrator[CatalogT, StateT]]
    analyst: Callable[[CatalogT], Analyst[CatalogT, StateT]]

    setup: Callable[[CatalogT, Sequence[str], Any, str], RunT]
    """Takes the players' names, the title's options and the seed."""
    waiting_for: Callable[[CatalogT, StateT], Sequence[Seat]]
    actions: Callable[[CatalogT, StateT, Seat], Sequence[Action]]
    take: Callable[[RunT, Seat, MoveT], None]
    """Make a legal move, and run on to the next decision. It is an `Action`, or else `find`'s."""
    call_off: Callable[[RunT], None]
    outcome: Callable[[StateT], Outcome | None]
    view: Callable[[CatalogT, StateT], Struct]
    """What a spectator sees."""

    reveal: Callable[[CatalogT, StateT, Seat, Any], Struct] | None = None
    """Without it, a seat sees what a spectator does."""
    resample: Callable[[CatalogT, StateT, Seat, Random], None] | None = None
    """Shuffle, in place, what the seat can't know. Without it, the seed is the only secret."""
    redeal: Callable[[CatalogT, StateT, Seat, Random], None] | None = None
    """Deal the seat a new hand, in place. With it, the game `hides_hands`."""
    find: Callable[[CatalogT, StateT, Seat, str], MoveT | None] | None = None
    """Return the move that an id stands for, where that is quicker than listing every action."""
    refusal: Callable[[CatalogT, StateT, Seat, str], str] | None = None
    """Say why an id is not among the seat's actions, in a game that isn't over."""
    preview: Callable[[DryRun[CatalogT, StateT, RunT, MoveT]], Preview] = plain_preview
    glance: Callable[[CatalogT, StateT], Struct] | None = None
    """More that anyone may know, which the screens need and the JSON view doesn't."""
    forecaster: Callable[[CatalogT], Forecaster[CatalogT, StateT]] | None = None
    """With it, the players can pencil in a shared plan."""
    casting: Casting[CatalogT, RunT] | None = None
    audience: Audience[CatalogT, StateT] | None = None
    """Without it, the audience only watches and cheers."""
    atlas: Callable[[CatalogT], Atlas] | None = None
    """With it, crews can go on tour."""
    options_fault: Callable[[CatalogT, Any], str | None] | None = None
    """Say why the options can't be played with these cards."""
    setup_for: Callable[[CatalogT, Sequence[str], Any, str, Tryout], RunT] | None = None
    """Without it, a card is tried in an ordinary game."""
    recap: Callable[[StateT, Sequence[LogEntry]], Struct] | None = None
    """Without it, the recap is the whole log."""
    upgrade: Callable[[dict[str, Any]], dict[str, Any]] | None = None
    """Turn the JSON of a save in any older format into the present one. The kit renumbers it."""
