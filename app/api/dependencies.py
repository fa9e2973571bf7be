"""What routes need from the running server. Each works for requests and websockets alike."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from app.access import Access
from app.api.guards.cookie import browser_secret
from app.api.guards.limits import WRONG_GUESSES
from app.api.rate_limits import RateLimits, address_of
from app.cardsets.lab.runner import Lab
from app.cardsets.library import Library
from app.cardsets.pictures import Pictures
from app.lan import Lan, Networks, is_local
from app.settings import Settings
from app.tables.changes import Command
from app.tables.chat import Say
from app.tables.errors import NoSuchTableError, TableError
from app.tables.live import LiveTable
from app.tables.next_game import id_in_rematch
from app.tables.pairings import Pairings
from app.tables.registry import Tables
from app.tables.table import Table
from app.tables.tray import Tray

# Longer than a table takes to load, so that the wait tells a guesser nothing.
_REFUSAL_DELAY_SECONDS = 0.1


@dataclass(frozen=True)
class Services:
    settings: Settings
    tables: Tables
    limits: RateLimits
    library: Library
    lab: Lab
    access: Access
    lan: Lan
    pairings: Pairings
    pictures: Pictures
    tray: Tray


def services(connection: HTTPConnection) -> Services:
    found: Services = connection.state.services
    return found


async def get_tables(connection: HTTPConnection) -> Tables:
    return services(connection).tables


async def open_table(connection: HTTPConnection, code: str) -> LiveTable:
    """Find a table by a code as typed, for a caller with a token in its link or header, or none."""
    token = connection.path_params.get("token") or bearer_token(connection)
    return await open_table_with(connection, code, token)


async def open_table_with(connection: HTTPConnection, code: str, token: str | None) -> LiveTable:
    """Count a wrong code or token against the caller's address."""
    server, address = services(connection), address_of(connection.scope)
    guesses = server.limits.wrong_guesses
    # Checked again after the await, or all the guesses of one burst would be answered.
    if not guesses.is_used_up(address):
        try:
            live = await server.tables.open(code)
        except NoSuchTableError:
            if not guesses.is_used_up(address):
                guesses.spend(address)
                raise
        else:
            if not guesses.is_used_up(address):
                # A token that is newer than this table may open the night's present one.
                if token is not None and not (live.now.rematch or live.now.knows(token)):
                    guesses.spend(address)
                return live
    return await _open_own_table(server.tables, code, token, browser_secret(connection))


async def _open_own_table(
    tables: Tables, code: str, token: str | None, browser: str | None
) -> LiveTable:
    """From an address with too many wrong guesses, admit only those who hold a seat there."""
    if token or browser:
        clock = asyncio.get_running_loop().time
        answer_at = clock() + _REFUSAL_DELAY_SECONDS
        with suppress(TableError):
            live = await tables.open(code)
            if (token and live.now.knows(token)) or (browser and live.now.known_to(browser)):
                return live
        await asyncio.sleep(answer_at - clock())
    raise WRONG_GUESSES.exceeded()


def bearer_token(connection: HTTPConnection) -> str | None:
    scheme, _, token = connection.headers.get("Authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


async def limit_new_tables(connection: HTTPConnection) -> None:
    """Every route that creates a table depends on this."""
    services(connection).limits.new_tables.spend(address_of(connection.scope))


async def limit_costly_requests(connection: HTTPConnection) -> None:
    """For routes that search, read a game's whole past, or store something other than a move."""
    services(connection).limits.costly_requests.spend(address_of(connection.scope))


async def carry_out(
    connection: HTTPConnection, live: LiveTable, by: str, command: Command
) -> Table:
    """Chat and guests' changes are limited, because the table's moves wait behind them."""
    if isinstance(command, Say):
        services(connection).limits.chat.spend(by)
    elif by in live.now.room.guests_by_id:
        services(connection).limits.guest_changes.spend(by)
    return await live.do(by, command)


async def call_rematch(connection: HTTPConnection, live: LiveTable, by: str, **how: bool) -> str:
    """Return the next table's code. Only the call that makes it counts as a new table."""
    is_first = live.now.rematch is None and live.now.outcome is not None
    if is_first:
        await limit_new_tables(connection)
    code = await live.rematch(by, **how)
    if is_first:  # A locked phone follows only when it wakes.
        sequel = await services(connection).tables.open(code)
        for player_id in live.presence.online:
            sequel.watchers.expect(id_in_rematch(player_id, code))
    return code


def own_base_url(connection: HTTPConnection) -> str:
    """Return the server's address for this caller, with no slash at its end."""
    if public_url := services(connection).settings.public_url:
        return public_url
    scheme = "https" if connection.url.is_secure else "http"
    return f"{scheme}://{connection.url.netloc}"


def phone_base_url(connection: HTTPConnection) -> str | None:
    """Return the server's address for other people's phones, or none if it knows of none."""
    if is_local(connection.url.hostname or "localhost"):
        return services(connection).lan.url
    return own_base_url(connection)


def networks_to_pick_from(connection: HTTPConnection) -> Networks:
    """Only someone at the server's own machine is told of any. Workers couldn't share a pick."""
    server, client = services(connection), connection.client
    is_here = client and is_local(client.host) and is_local(connection.url.hostname or "")
    return server.lan.networks if is_here and server.settings.workers == 1 else Networks()


COSTLY = Depends(limit_costly_requests)
TablesDep = Annotated[Tables, Depends(get_tables)]
TableDep = Annotated[LiveTable, Depends(open_table)]
"""The table named by the route's ``{code}``."""


async def open_present_table(live: TableDep, tables: TablesDep) -> LiveTable:
    return await tables.present(live)


PresentDep = Annotated[LiveTable, Depends(open_present_table)]
"""The table at which that one's night is now."""
