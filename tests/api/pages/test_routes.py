import re

import pytest

from app.screens.assets import shipped_assets
from support.visitor import code_of


def test_hosting_opens_a_lobby_and_sets_a_private_cookie(visitor):
    lobby = visitor.host("Gloop")

    assert "<bdi>Gloop</bdi>" in lobby.text
    assert 'data-version="1"' in lobby.text
    assert "HttpOnly" in lobby.history[0].headers["Set-Cookie"]
    assert "SameSite=lax" in lobby.history[0].headers["Set-Cookie"]


def test_an_empty_name_takes_the_nickname_on_show(visitor):
    nickname = re.search(r'placeholder="([^"]+)"', visitor.get("/").text)[1]

    lobby = visitor.post("/host", data={"name": " ", "nickname": nickname})

    assert f"<bdi>{nickname}</bdi>" in lobby.text


def test_a_refused_name_is_shown_again_with_the_reason(visitor):
    home = visitor.host("R" * 40)

    assert home.status_code == 422
    assert "too long" in home.text
    assert f'value="{"R" * 40}"' in home.text


def test_practice_starts_at_once_with_a_bot(api, visitor):
    phone = visitor.post("/practice", data={"name": "Gloop"})

    table = api.get(f"/tables/{code_of(phone)}").json()
    assert phone.url.params["practice"] == "1"
    assert "<title>Gloop" in phone.text
    assert table["status"] == "playing"
    assert table["options"]["difficulty"] == "easy"
    assert "Bot Bolt" in phone.text


def test_practice_refuses_the_names_that_hosting_does(visitor):
    home = visitor.post("/practice", data={"name": "R" * 40})

    assert home.status_code == 422
    assert f'value="{"R" * 40}"' in home.text


@pytest.mark.parametrize(("watch", "ending"), [("false", ""), ("true", "/tv")])
def test_a_code_is_found_in_any_case(visitor, stranger, watch, ending):
    code = code_of(visitor.host())

    found = stranger.get("/find", params={"code": f" {code.lower()} ", "watch": watch})

    assert found.url.path == f"/t/{code}{ending}"


@pytest.mark.parametrize(
    ("path", "status", "reason"),
    [
        ("/find?code=nope", 404, "no table with that code"),
        ("/t/NOPE", 404, "no table with that code"),
        ("/t/NOPE/tv", 404, "no table with that code"),
        ("/rules/chess", 404, "no such page"),
        ("/cards/chess", 404, "no such page"),
        ("/nowhere", 404, "no such page"),
        ("/static/0/vendor/README.md", 404, "no such page"),
        ("/host", 405, "no such page"),
        ("/find?watch=perhaps", 422, "read that request"),
    ],
)
def test_an_error_is_a_page_with_a_reason(visitor, path, status, reason):
    response = visitor.get(path)

    assert response.status_code == status
    assert response.headers["Content-Type"].startswith("text/html")
    assert reason in response.text


def test_a_browser_returns_to_its_seat_from_the_code_or_the_home_page(visitor, stranger):
    lobby = visitor.host()
    link = f'href="/t/{code_of(lobby)}"'

    assert visitor.get(f"/t/{code_of(lobby)}").url == lobby.url
    assert link in visitor.get("/").text
    assert link not in stranger.get("/").text


def test_a_browser_with_two_seats_is_asked_which(visitor):
    first = visitor.host("Gloop")
    second = visitor.join(code_of(first), "Tiny")

    choice = visitor.get(f"/t/{code_of(first)}").text

    assert first.url != second.url
    assert all(f'href="{tab.url.raw_path.decode()}"' in choice for tab in (first, second))


def test_a_join_form_sent_twice_takes_one_seat(visitor, stranger):
    code = code_of(visitor.host())

    assert stranger.join(code, "Tiny").url == stranger.join(code, "Tiny").url


def test_somebody_elses_name_is_refused(visitor, stranger):
    refusal = stranger.join(code_of(visitor.host("Gloop")), "Gloop")

    assert refusal.status_code == 409
    assert "Gloop is already at this table" in refusal.text


def test_somebody_elses_url_gives_no_seat(visitor, stranger):
    page = stranger.get(visitor.host().url)

    assert "Join the rampage" in page.text
    assert "data-socket" not in page.text


def test_a_full_or_started_table_offers_the_audience_and_the_tv(api, visitor):
    for seats, reason in [(api.lobby(5), "The seats are full"), (api.game(), "A game is on")]:
        page = visitor.get(f"/t/{seats[0].code}").text

        assert all(part in page for part in (reason, "Join, and play next", "Just cheer"))
        assert f'href="/t/{seats[0].code}/tv"' in page
        assert "Join the rampage" not in page


def test_a_private_link_binds_its_seat_and_leaves_the_address_bar(api, visitor):
    _, guest = api.game()

    page = visitor.take(guest)

    assert 'class="phone" data-seat="1"' in page.text
    assert guest.token not in str(page.url)
    assert visitor.get(f"/t/{guest.code}/seat/wrong").status_code == 401


def test_the_qr_code_has_an_address_for_phones_or_the_lobby_says_how_to_set_one(visitor):
    code = code_of(visitor.host())

    named = visitor.get(f"/t/{code}/tv", headers={"Host": "game.lan:8000"}).text
    loopback = visitor.get(f"/t/{code}/tv").text

    assert f"QR code for http://game.lan:8000/t/{code}" in named
    assert "QR code" not in loopback
    assert "--public-url" in loopback


def test_the_rules_page_has_the_rulings_and_the_credits(visitor):
    rules = visitor.get("/rules").text

    assert 'class="ruling"' in rules
    assert "CC BY 3.0" in rules


def test_assets_are_compressed_and_cached_under_their_digest_only(visitor):
    current = visitor.get(shipped_assets().path("css/base.css"))
    stale = visitor.get("/static/old/css/base.css", headers={"Accept-Encoding": "identity"})

    assert current.headers["Content-Encoding"] == "gzip"
    assert "immutable" in current.headers["Cache-Control"]
    assert stale.headers["Cache-Control"] == "no-store"
    assert stale.text == current.text


def test_unknown_art_gets_a_stand_in():
    assert shipped_assets().art_path("gorilla").endswith("/gorilla.svg#gorilla")
    assert shipped_assets().art_path("no-such-beast").endswith("#claw-slashes")


def test_stylesheets_are_bundled_in_order_with_their_addresses_intact(visitor):
    bundle = visitor.get("/static/any/bundle.css?of=tokens,base,tokens").text

    assert bundle.count("@font-face") == 2
    assert bundle.index("@font-face") < bundle.index('url("img/skyline.svg")')
    assert visitor.get("/static/any/bundle.css?of=../../README").status_code == 404
