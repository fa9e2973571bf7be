"""Whether a caller is logged in to the workshop."""

from starlette.requests import HTTPConnection

from app.api.dependencies import services

COOKIE = "kaijus_admin"
LOGGED_OUT = "You are logged out, so that wasn't done. Log in at /admin, and try again."


async def is_admin(connection: HTTPConnection) -> bool:
    secret = connection.cookies.get(COOKIE, "")
    return bool(secret) and await services(connection).access.is_logged_in(secret)
