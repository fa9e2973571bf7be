"""The tables of one server among several."""

import asyncio
from collections.abc import Mapping
from typing import Any, cast

from app.store.notices import Notices
from app.tables.archive import Archive
from app.tables.cluster.live import SharedTable
from app.tables.cluster.peers import Peers
from app.tables.cluster.relay import Relay
from app.tables.errors import UnavailableError
from app.tables.live import LiveTable
from app.tables.presence import OpenScreens, Presence
from app.tables.registry import Tables
from app.tables.table import Table


class SharedTables(Tables):
    def __init__(self, archive: Archive, *args: Any, **kwargs: Any) -> None:
        super().__init__(archive, *args, **kwargs)
        self._shared = cast("Mapping[str, SharedTable]", self._live)
        self._peers = Peers()
        self._relay = Relay(Notices(archive.db.store), self._peers, self._shared)

    async def open(self, typed_code: str) -> LiveTable:
        """It shows all that any server had stored by the time of the call."""
        live = cast("SharedTable", await super().open(typed_code))
        await live.catch_up()  # Even after a load, during which its notices were ignored.
        return live

    def on_screens(self) -> dict[str, OpenScreens]:
        found = super().on_screens()
        for code, elsewhere in self._peers.open_screens():
            found[code] = found.get(code, OpenScreens()) + elsewhere
        return found

    async def check_health(self) -> None:
        await super().check_health()
        if self._relay.reporter.has_lost_notices:
            raise UnavailableError("This server can't hear the database's notices.")

    async def _maintain(self) -> None:
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._relay.run())
            await super()._maintain()

    def _make_live(self, table: Table) -> LiveTable:
        live = SharedTable(table, self._archive, self._on_change, self._grace, peers=self._peers)
        live.follow_peers()
        return live

    def _on_change(self, live: LiveTable) -> None:
        super()._on_change(live)
        self._relay.reporter.report_if_changed(live.now.code)

    def _is_in_use(self, code: str) -> bool:
        return super()._is_in_use(code) or self._peers.have_screens_on(code)

    def _unload(self, live: LiveTable) -> None:
        shared = self._shared[live.now.code]
        super()._unload(live)
        shared.set_remote_presence(Presence())  # This stops its timer, and reports it as gone.
