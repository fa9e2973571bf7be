"""Logging in and out, and the check that protects the rest of the workshop."""

import logging
import re
from typing import Annotated
from urllib.parse import urlencode

from fastapi import APIRouter, Form, Request, Response

from app.access import LOGIN_LIFE
from app.api.dependencies import services
from app.api.errors import STATUS_HEADERS
from app.api.guards.admin import COOKIE, is_admin
from app.api.guards.limits import GuardError
from app.api.guards.origins import came_by_https
from app.api.pages.templating import page, redirect, root_path
from app.api.rate_limits import address_of

logger = logging.getLogger(__name__)

HOME = "/admin"
LOGIN = "/admin/login"
_ADMIN_PATH = re.compile(r"/admin(/[\w-]+(\.\w+)?)*(\?[\w=&%+.-]*)?", re.ASCII)

router = APIRouter()


class LoggedOutError(Exception):
    """The caller has no log-in, or one that has ended."""


async def require_admin(request: Request) -> None:
    if not await is_admin(request):
        raise LoggedOutError


def ask_to_log_in(request: Request) -> Response:
    """A script gets a 401, as a form does: a redirect would look to it like success."""
    if request.method == "GET" and "HX-Request" not in request.headers:
        path = request.url.path.removeprefix(root_path(request))
        wanted = f"{path}?{request.url.query}".removesuffix("?")
        return redirect(request, f"{LOGIN}?{urlencode({'then': wanted})}")
    return _login_page(request, HOME, 401, "You are logged out, so that wasn't done.")


@router.get(LOGIN)
async def show_login(request: Request, then: str = HOME) -> Response:
    return _login_page(request, then)


@router.post(LOGIN)
async def log_in(
    request: Request, password: Annotated[str, Form()] = "", then: Annotated[str, Form()] = HOME
) -> Response:
    server, address = services(request), address_of(request.scope)
    try:
        # Spent before it is checked, or all the guesses of one burst would be answered.
        server.limits.passwords.spend(address)
    except GuardError as error:
        return _login_page(request, then, error.status, str(error))
    secret = await server.access.log_in(password)
    if secret is None:
        logger.warning("A wrong password was given for the workshop")
        return _login_page(request, then, 401, "That isn't the password.")
    server.limits.passwords.refund(address)
    response = redirect(request, then if _ADMIN_PATH.fullmatch(then) else HOME)
    return _with_cookie(request, response, secret, int(LOGIN_LIFE.total_seconds()))


@router.post("/admin/logout")
async def log_out(request: Request) -> Response:
    await services(request).access.log_out(request.cookies.get(COOKIE, ""))
    return _with_cookie(request, redirect(request, LOGIN), "", 0)


def _login_page(request: Request, then: str, status: int = 200, problem: str = "") -> Response:
    command = services(request).settings.command
    response = page(
        request, "admin/login.html", status, then=then, problem=problem, command=command
    )
    if status == 429:
        response.headers.update(STATUS_HEADERS[status])
    return response


def _with_cookie(request: Request, response: Response, secret: str, seconds: int) -> Response:
    response.set_cookie(
        COOKIE,
        secret,
        max_age=seconds,
        path=root_path(request) + HOME,
        secure=came_by_https(request, services(request).settings.public_url),
        httponly=True,
        samesite="strict",
    )
    return response
