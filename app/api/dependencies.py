"""What routes need from the running server. Each works for requests and websockets alike."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from app.api.rate_limits import RateLimits
from app.lan import is_local, lan_url
from app.settings import Settings
from app.tables.errors import NoSuchTableError
from app.tables.live import LiveTable
from app.tables.registry import Tables


@dataclass(frozen=True)
class Services:
    settings: Settings
    tables: Tables
    limits: RateLimits


def services(connection: HTTPConnection) -> Services:
    found: Services = connection.state.services
    return found


async def get_tables(connection: HTTPConnection) -> Tables:
    return services(connection).tables


async def open_table(connection: HTTPConnection, code: str) -> LiveTable:
    """Find a table by a code as typed, and count a wrong one against the caller."""
    server, address = services(connection), _address(connection)
    server.limits.wrong_codes.check(address)
    try:
        return await server.tables.open(code)
    except NoSuchTableError:
        server.limits.wrong_codes.count(address)
        raise


async def limit_new_tables(connection: HTTPConnection) -> None:
    """Every route that creates a table depends on this."""
    limit, address = services(connection).limits.new_tables, _address(connection)
    limit.check(address)
    limit.count(address)


def own_base_url(connection: HTTPConnection) -> str:
    """Return the server's address for this caller, with no slash at its end."""
    if public_url := services(connection).settings.public_url:
        return public_url
    scheme = "https" if connection.url.is_secure else "http"
    return f"{scheme}://{connection.url.netloc}"


def phone_base_url(connection: HTTPConnection) -> str | None:
    """Return the server's address for other people's phones, or none if it knows of none."""
    if is_local(connection.url.hostname or "localhost"):
        return lan_url(services(connection).settings)
    return own_base_url(connection)


def _address(connection: HTTPConnection) -> str:
    return connection.client.host if connection.client else ""


TablesDep = Annotated[Tables, Depends(get_tables)]
TableDep = Annotated[LiveTable, Depends(open_table)]
"""The table named by the route's ``{code}``."""
