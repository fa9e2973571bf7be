"""How heavy the pages are: a phone's first load on a slow line, and the bytes that a move pushes.

    python -m benchmarks.weight

A phone is interactive once its socket is up, which is when its buttons begin to work. Each load
has an empty cache. Pushed bytes are counted at the TCP socket, so after compression.
"""

import socket
from contextlib import ExitStack
from random import Random
from statistics import fmean, median

from playwright.sync_api import Browser

from benchmarks.page_sockets import PLAYERS, await_version, page_socket
from support.json_client import Api, Seat, next_move
from support.live_server import LiveServer
from support.party import PHONE, wait_for_link
from support.studio import server_and_browser

LOADS = 5
GAMES = 3
CPU_SLOWDOWN = 4
SLOW_4G = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 1_600_000 / 8,
    "uploadThroughput": 750_000 / 8,
}
NOTE_WHEN_LINKED = """
new MutationObserver(() => {
  if (document.documentElement?.dataset.link === "up") window.linkedAt ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-link"] });
"""


def first_load(browser: Browser, server: LiveServer, seat: Seat, slow: bool) -> tuple[float, int]:
    """Return the seconds until the page is interactive, and the bytes that it fetched in all."""
    with browser.new_context(viewport=PHONE) as context:
        url = context.request.get(f"{server.url}/t/{seat.code}/seat/{seat.token}").url
        page = context.new_page()
        page.add_init_script(NOTE_WHEN_LINKED)
        devtools, sizes = context.new_cdp_session(page), []
        devtools.send("Network.enable")
        devtools.on("Network.loadingFinished", lambda done: sizes.append(done["encodedDataLength"]))
        if slow:
            devtools.send("Network.emulateNetworkConditions", SLOW_4G)
            devtools.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
        page.goto(url, wait_until="networkidle")
        wait_for_link(page)
        return page.evaluate("linkedAt") / 1000, sum(sizes)


class CountingSocket(socket.socket):
    received = 0

    def recv(self, size: int, flags: int = 0) -> bytes:
        data = super().recv(size, flags)
        self.received += len(data)
        return data


def bytes_per_move(server: LiveServer, api: Api, rng: Random) -> list[float]:
    """Play a whole game. Return the mean for each phone, and last for the TV."""
    seats = api.game(PLAYERS)
    first = version = seats[0].snapshot()["version"]
    with ExitStack() as sockets:
        lines, screens = [], []
        for seat in (*seats, seats[0].spectator()):
            line = CountingSocket()
            line.connect(("127.0.0.1", server.port))
            lines.append(line)
            screens.append(sockets.enter_context(page_socket(server, seat, sock=line)))
            await_version(screens[-1], version)
        for line in lines:
            line.received = 0
        while move := next_move(seats, rng):
            version = move[0].act(move[1]["id"]).json()["version"]
            for screen in screens:
                await_version(screen, version)
        return [line.received / (version - first) for line in lines]


def main() -> None:
    with server_and_browser("--no-rate-limits") as (server, browser), Api(server.url) as api:
        seat = api.game(5)[0]
        loads = [
            [first_load(browser, server, seat, s) for s in (True, False)] for _ in range(LOADS)
        ]
        rng = Random(0)
        games = [bytes_per_move(server, api, rng) for _ in range(GAMES)]

    slow, fast = (median(load[which][0] for load in loads) for which in (0, 1))
    print(f"A phone's first load: {loads[0][0][1] / 1000:.0f} kB")
    print(f"Interactive after {slow:.2f} s throttled, {slow / fast:.1f}x the {fast:.2f} s without")
    phone, tv = fmean(fmean(game[:-1]) for game in games), fmean(game[-1] for game in games)
    print(f"Pushed per move: {phone:.0f} bytes to a phone, {tv:.0f} to the TV")


if __name__ == "__main__":
    main()
