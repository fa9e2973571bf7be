import pytest
from websockets.exceptions import ConnectionClosed

from support.visitor import code_of
from tests.api.pages.seating import pass_id


def test_a_move_pushes_only_the_fragments_that_it_changed(api, visitor):
    host, _ = api.game()
    with visitor.socket(visitor.get(f"/t/{host.code}/tv")) as tv:
        tv.receive()
        assert {"screen", "kaiju-1", "tokens"} <= set(tv.changed)

        host.act(pass_id(host))

        tv.receive()
        pushed = set(tv.changed)
        assert {"status-0", "version"} <= pushed
        assert not {"screen", "kaiju-1", "tokens"} & pushed


def test_starting_the_game_replaces_the_whole_screen(api, visitor):
    host, _ = api.lobby()
    with visitor.socket(visitor.take(host)) as phone:
        phone.send(do="start")

        phone.until("Your skills")

        assert "screen" in phone.changed
        assert 'id="lobby"' not in phone.page.html


def test_one_screen_gives_at_most_one_move(api, visitor):
    host, guest = api.game()
    seen = host.snapshot()["version"]
    with visitor.socket(visitor.take(host)) as phone:
        for _ in range(2):
            phone.send(do="act", action=pass_id(guest), seen=seen)
        phone.send(do="start")

        # The first refusal is for "start", so the repeat was taken quietly.
        assert "already started" in phone.until("#refusal")

    assert host.snapshot()["version"] == seen + 1


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        ({"do": "start"}, "Only the host"),
        ({"do": "act", "action": "pass", "seen": 1}, "started yet"),
        ({"do": "act"}, "read that"),
        ({"do": "dance"}, "read that"),
    ],
)
def test_a_refusal_gives_its_reason_and_changes_nothing(api, visitor, command, reason):
    _, guest = api.lobby()
    before = guest.snapshot()["version"]
    with visitor.socket(visitor.take(guest)) as phone:
        phone.send(**command)

        assert reason in phone.until("#refusal")

    assert guest.snapshot()["version"] == before


def test_setting_one_option_keeps_the_others(api, visitor):
    [host] = api.lobby(1, quiet=True, tokens_needed=3)
    with visitor.socket(visitor.take(host)) as phone:
        phone.send(do="option", name="tokens_needed", value="")
        phone.until('data-version="2"')

    options = host.snapshot()["options"]
    assert (options["dares"], options["questions"], options["tokens_needed"]) == (
        False,
        False,
        None,
    )


def test_leaving_the_lobby_offers_a_way_back(visitor):
    lobby = visitor.host()
    with visitor.socket(lobby) as phone:
        phone.send(do="remove", player=lobby.url.params["player"])

        assert f'href="/t/{code_of(lobby)}/join"' in phone.until("You left the table")


def test_a_spectator_changes_nothing(visitor):
    code = code_of(visitor.host())
    with visitor.socket(visitor.get(f"/t/{code}/tv")) as tv:
        tv.send(do="add_bot")

        assert "You are watching" in tv.until("#refusal")


def test_a_seats_socket_needs_its_cookie(visitor, stranger):
    with stranger.socket(visitor.host()) as socket, pytest.raises(ConnectionClosed) as closed:
        socket.receive()

    assert closed.value.rcvd.code == 4401


def test_a_preview_comes_only_when_asked_for_and_changes_nothing(api, visitor):
    host, _ = api.game()
    before = host.snapshot()
    play = next(a["id"] for a in before["actions"] if a["kind"] == "play")
    with visitor.socket(visitor.take(host)) as phone:
        assert "What will happen" not in phone.receive()

        phone.send(do="preview", action="t0:play:lapsed")
        phone.send(do="preview", action=play)

        assert f'[data-preview="{play}"]' in phone.until("What will happen")

    assert host.snapshot()["version"] == before["version"]


@pytest.mark.parametrize(
    ("sheet", "words"),
    [
        ("history", "Round 1"),
        ("outlook", "turns the dial one step"),
        ("me-sheet", "Threat"),
        ("mate-1-sheet", "Bo"),
        ("city-sheet", "10 more damage"),
    ],
)
def test_the_inside_of_a_sheet_comes_on_demand(api, visitor, sheet, words):
    host, _ = api.game()
    with visitor.socket(visitor.take(host)) as phone:
        phone.send(do="detail", sheet='"><b>')
        phone.send(do="detail", sheet=sheet)

        reply = phone.until(f"#{sheet}-detail ")

        assert reply.startswith(f"#{sheet}-detail ")
        assert words in reply
        assert f'id="{sheet}-detail"' in phone.page.html


def test_a_locked_lobbys_tv_invites_nobody(api, visitor):
    host, _ = api.lobby()
    assert "Room for one more" in visitor.get(f"/t/{host.code}/tv").text
    with visitor.socket(visitor.take(host)) as phone:
        phone.send(do="lock", locked=True)
        phone.until("This table is locked")

    tv = visitor.get(f"/t/{host.code}/tv").text

    assert "Nobody else can join" in tv
    assert not [words for words in ("QR code", "Scan", "Room for one more") if words in tv]
