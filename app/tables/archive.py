"""Puts tables into the store and takes them out again."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from app.engine.game import CardDocument
from app.engine.saves import NewerFormatError
from app.engine.title import Title
from app.store import queries
from app.store.records import Edit, Header, Logged, SavedTable, Step, Undo
from app.store.store import Store
from app.tables.changes import Change
from app.tables.codes import no_such_table
from app.tables.crews import Crews
from app.tables.database import Database, or_refuse
from app.tables.errors import NotNowError, RulesBugError
from app.tables.logs import refusing_on_bugs
from app.tables.pinned_cards import PinnedCards
from app.tables.table import LOG_LENGTH, LogLine, Match, Table, extend_log


class Archive:
    """Any method may raise `UnavailableError`, and a write may raise `WriteConflictError`."""

    def __init__(
        self, store: Store, titles: Mapping[str, Title], cards: Mapping[str, CardDocument]
    ) -> None:
        """`cards` has the card set for new games of each title."""
        self.titles = titles
        self.db = Database(store)
        self.crews = Crews(self.db)
        self.cards = PinnedCards(self.db, {game: cards[game] for game in titles})

    async def create(self, first: Change) -> None:
        await self.db.write(queries.create_table, _header(first.table), _step(first))

    async def append(self, before: Table, change: Change) -> None:
        """Return once the change is on the disk. An ordinary move is one row."""
        after, new = change.table, change.rematch
        is_version = after.version > before.version
        is_ordinary = change.move and after.status == before.status
        edit = Edit(
            _step(change) if is_version else None,
            _header(after) if is_version and not is_ordinary else None,
            None if after.room is before.room else (before.room.edition, after.room),
            (_header(new.table), _step(new)) if new else None,
            after.crew if change.saves_crew else None,
        )
        await or_refuse(self.db.store.edit_table(after.code, edit))

    async def load(self, code: str) -> Table:
        with decoding(code):
            saved = await self.db.read(queries.load_table, code, LOG_LENGTH)
            if saved is None:
                raise no_such_table()
            return await self._restore(code, saved)

    async def _restore(self, code: str, saved: SavedTable) -> Table:
        header = saved.header
        if (title := self.titles.get(header.game)) is None:
            raise RulesBugError("That table is of a game that this server doesn't have.")
        match = None
        if header.revision and saved.state:
            game = await self.cards.game(title, header.revision)
            match = Match(game, header.revision, game.load(saved.state))
        log: tuple[LogLine, ...] = ()
        for version, entries in saved.logs:
            log = extend_log(log, version, entries)
        options = title.options.model_validate(header.options)
        return Table(
            code,
            title,
            saved.version,
            options,
            header.players,
            match,
            log,
            saved.undo,
            None if match else await self.cards.offered(title, header.card_set),
            **header.arrangements(),
        )

    async def match_at(self, table: Table, version: int) -> tuple[Match, Undo | None]:
        """Return a started game as it was at an earlier version, and what could be undone then."""
        stored = await self.db.read(queries.load_state, table.code, version)
        if stored is None:
            raise no_such_table()
        state, undo = stored
        if table.match is None or state is None:
            raise NotNowError("The game hadn't started then.")
        game = table.match.game
        with decoding(table.code):
            return Match(game, table.match.revision, game.load(state)), undo

    async def logged(self, table: Table) -> list[Logged]:
        """Return the versions of a started game."""
        with decoding(table.code):
            versions = await self.db.read(queries.load_logs, table.code, table.version)
        if not versions:
            raise no_such_table()
        return versions


@contextmanager
def decoding(code: str) -> Iterator[None]:
    """Turn a failure to read what was stored into a refusal that names the cause."""
    damaged = "That table's saved game is damaged. The admin can restore a backup, or delete it."
    # A changed byte can make a decoder raise anything.
    with refusing_on_bugs(code, "can't be read", damaged):
        try:
            yield
        except NewerFormatError as error:
            raise RulesBugError("That table was saved by a newer release of Kaijus.") from error


def _step(change: Change) -> Step:
    table, match = change.table, change.table.match
    state = match.game.save(match.state) if match else None
    return Step(table.version, state, change.log, change.move, table.undo)


def _header(table: Table) -> Header:
    match, outcome = table.match, table.outcome
    return Header(
        code=table.code,
        game=table.title.id,
        status=table.status,
        options=table.options.model_dump(mode="json"),
        players=table.players,
        revision=match.revision if match else None,
        score=outcome.score if outcome and not table.gave_up else None,
        winner=outcome.winner if outcome else None,
        **table.arrangements(),
    )
