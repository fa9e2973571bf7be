import asyncio
import re
import sqlite3
from contextlib import closing
from datetime import timedelta

import httpx
import pytest
from click.testing import CliRunner

from app import access
from app.api.factory import create_app
from app.cli import main
from app.settings import Settings
from support.admin_client import Admin, log_in, own_set
from support.in_process import bearer, serving
from support.live_server import ADMIN_PASSWORD, LiveServer

pytestmark = pytest.mark.anyio

OPEN = {("GET", "/admin/login"), ("POST", "/admin/login"), ("POST", "/admin/logout")}


@pytest.fixture
async def server(tmp_path):
    async with serving(tmp_path) as server:
        yield server


def admin_routes(routes):
    for route in routes:
        if inner := getattr(route, "original_router", None):
            yield from admin_routes(inner.routes)
        elif route.path.startswith("/admin"):
            yield from ((method, route.path) for method in route.methods)


async def guess(server, password, **fields):
    return await server.http.post("/admin/login", data={"password": password, **fields})


async def is_in(server):
    return (await server.http.get("/admin")).status_code == 200


def dump(database):
    with closing(sqlite3.connect(database)) as db:
        return "\n".join(db.iterdump())


@pytest.mark.parametrize("caller", ["stranger", "player", "former admin"])
async def test_every_route_is_closed(server, tmp_path, caller):
    draft, headers = await own_set(server), {}
    live, (host, _) = await server.game()
    if caller == "player":
        await server.http.get(f"/t/{host.code}/seat/{host.token}")
        cookie = server.http.cookies["kaijus"]
        headers = bearer(host.token) | {"Cookie": f"kaijus={cookie}; kaijus_admin={cookie}"}
    if caller == "former admin":
        await log_in(server)
        headers = {"Cookie": f"kaijus_admin={server.http.cookies['kaijus_admin']}"}
        await server.http.post("/admin/logout")
    real = {"set_id": draft.id, "code": live.now.code, "kind": "stack", "card_id": "digestion"}
    routes = set(admin_routes(create_app(Settings(data_dir=tmp_path / "other")).routes))
    before = dump(tmp_path / "kaijus.db")

    assert routes >= OPEN | {("GET", "/admin"), ("POST", "/admin/sets/{set_id}/delete")}
    for method, template in routes - OPEN:
        path = re.sub(r"\{(\w+)[^}]*\}", lambda name: real.get(name[1], "1"), template)
        answer = await server.http.request(method, path, headers=headers)
        if method == "GET":
            assert answer.headers["Location"].startswith("/admin/login?"), path
        else:
            assert answer.status_code == 401, path
    assert dump(tmp_path / "kaijus.db") == before


async def test_with_no_password_set_nothing_opens_it(server):
    for password in ("", "admin"):
        assert (await guess(server, password)).status_code == 401


async def test_only_hashes_are_stored_and_the_cookie_stays_in_the_workshop(server, tmp_path):
    await server.services.access.set_password(ADMIN_PASSWORD)

    cookie = (await guess(server, ADMIN_PASSWORD)).headers["Set-Cookie"]

    assert {"HttpOnly", "Path=/admin", "SameSite=strict"} <= set(cookie.split("; "))
    stored = dump(tmp_path / "kaijus.db")
    assert "$argon2id$" in stored
    assert ADMIN_PASSWORD not in stored
    assert server.http.cookies["kaijus_admin"] not in stored


async def test_a_burst_of_guesses_gets_five_answers_and_right_ones_are_free(server):
    await log_in(server)

    answers = await asyncio.gather(*(guess(server, f"guess {number}") for number in range(9)))

    assert sorted(answer.status_code for answer in answers) == [401] * 5 + [429] * 4
    assert "too many wrong passwords" in (await guess(server, ADMIN_PASSWORD)).text
    assert await is_in(server)


async def test_a_log_in_expires(server, monkeypatch):
    monkeypatch.setattr(access, "LOGIN_LIFE", timedelta(0))

    await log_in(server)

    assert not await is_in(server)


@pytest.mark.parametrize(
    ("then", "place"),
    [
        ("/admin/sets/space?kind=skill", "/admin/sets/space?kind=skill"),
        ("https://elsewhere.test/admin", "/admin"),
        ("//elsewhere.test", "/admin"),
        ("/admin/../t/CODE", "/admin"),
    ],
)
async def test_logging_in_leads_on_only_within_the_workshop(server, then, place):
    await server.services.access.set_password("caf\u00e9")

    assert (await guess(server, "cafe\u0301", then=then)).headers["Location"] == place


async def test_another_website_cant_use_the_admins_cookie(server):
    await log_in(server)

    answer = await server.http.post(
        "/admin/sets/space/copy", data={"name": "Theirs"}, headers={"Origin": "http://other.test"}
    )

    assert answer.status_code == 403
    assert await server.services.library.sets() == []


async def test_a_configured_password_ends_log_ins_only_when_it_is_new(server):
    await log_in(server)

    for unchanged in (ADMIN_PASSWORD, None):
        assert await server.services.access.ensure_password(unchanged) is None
        assert await is_in(server)
    await server.services.access.ensure_password("another")
    assert not await is_in(server)


def test_the_first_start_shows_a_password_and_the_command_resets_it(tmp_path):
    def status(password):
        url = f"{server.url}/admin/login"
        return httpx.post(url, data={"password": password}, trust_env=False).status_code

    def reset(*flags, typed=None):
        return CliRunner().invoke(
            main, ["password", f"--data-dir={server.data_dir}", *flags], typed
        )

    server = LiveServer(tmp_path, admin_password="")
    assert "There is no database" in reset().output
    with server:
        server.restart()
        (first,) = re.findall(r"its password is (\S+)", server.output)
        assert status(first) == 303

        second = reset().output.split()[-1]
        assert (status(first), status(second)) == (401, 303)

        assert "at least 8" in reset("--ask", typed="short\n" + f"{ADMIN_PASSWORD}\n" * 2).output
        with Admin(server.url) as admin:
            reset()
            assert admin.get("/admin").url.path == "/admin/login"


def test_in_a_checkout_the_log_in_page_names_run_py(shared_server):
    page = httpx.get(f"{shared_server.url}/admin/login", trust_env=False)

    assert "<code>python3 run.py password</code>" in page.text
