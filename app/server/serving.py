"""Runs the app on a port, until it is asked to stop."""

import asyncio
import errno
import gc
import logging
import os
import signal
import socket
import sys
import threading
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager, closing, nullcontext, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

import click
import uvicorn
from fastapi import APIRouter, FastAPI
from uvicorn.server import HANDLED_SIGNALS
from uvicorn.supervisors import Multiprocess

from app.access import Access
from app.api.factory import create_app
from app.api.guards.connections import GuardedHttp, GuardedWebSocket
from app.api.guards.limits import SERVER_SOCKETS
from app.processes import on_parent_exit
from app.server import select_loop
from app.server.banner import announce
from app.server.logs import start_logging
from app.settings import Network, Settings
from app.store.database import open_database
from app.store.errors import StoreError, UnusableDatabaseError
from app.store.in_use import locate_in_use, note_in_use
from app.store.location import locate
from app.store.lock import exclusive_lock
from app.store.store import Store

logger = logging.getLogger(__name__)

MAX_MESSAGE_BYTES = 16_384
IS_WINDOWS = sys.platform == "win32"
OPEN_FILES = 2 * SERVER_SOCKETS.maximum
MACOS_OPEN_FILES = 10_240
"""macOS may refuse more than this, though it calls its hard limit infinite."""
# By default the collector runs at nearly every move. If it ran rarely, or kept a middle generation,
# one pause would cover the last move of every table.
GC_THRESHOLDS = (1_000, 0, 600)
# Together these stay under eight seconds. Docker waits for ten.
REQUEST_GRACE_SECONDS = 2
CLEANUP_SECONDS = 5.5
# A worker answers no health check until it has imported the app, which a busy machine does slowly.
WORKER_HEALTH_SECONDS = 60


def serve(settings: Settings) -> None:
    """Serve until asked to stop. A failure to start is a `ClickException` or a store's error."""
    start_logging(settings)
    _raise_open_file_limit()
    if IS_WINDOWS and settings.workers > 1:
        raise click.ClickException(
            "On Windows, processes can't share a port reliably: "
            "leave out --workers, and give each server a --port of its own."
        )
    database = locate_in_use(settings.data_dir, settings.database_url)
    if isinstance(database, Path) and settings.workers > 1:
        raise click.ClickException(
            "Only one process can serve an SQLite file: "
            "leave out --workers, or give a PostgreSQL --database-url."
        )
    # The port comes first, so that a server that can't have it leaves the data folder alone.
    with (
        _listen(settings.host, settings.port) as listener,
        exclusive_lock(database) if isinstance(database, Path) else nullcontext(),
    ):
        settings = replace(settings, port=listener.getsockname()[1])
        _run(settings, listener)
    logger.info("Stopped")


def _run(settings: Settings, listener: socket.socket) -> None:
    new_password = _prepare_database(settings)
    config = _uvicorn_config(settings)
    if settings.workers == 1:
        server = uvicorn.Server(config)
        # Once it has stopped, uvicorn raises the signal again, which by default would kill us.
        for stop_signal in HANDLED_SIGNALS:
            signal.signal(stop_signal, server.handle_exit)
        run = partial(server.run, [listener])
    else:
        logging.getLogger("uvicorn.error").setLevel(logging.INFO)  # It reports a worker's death.
        run = partial(Multiprocess(config, [listener]).run)
    announce(settings, new_password)
    run()


def _prepare_database(settings: Settings) -> str | None:
    """Migrate it once for all workers. Return the admin's password, if it has just been made up."""
    with closing(Store(open_database(settings.data_dir, settings.database_url))) as store:
        note_in_use(settings.data_dir, locate(settings.data_dir, settings.database_url))
        try:
            return asyncio.run(Access(store).ensure_password(settings.admin_password))
        except StoreError as error:
            raise click.ClickException(
                f"The database failed during the start ({error}): check it, and start again."
            ) from error


def _uvicorn_config(settings: Settings) -> uvicorn.Config:
    return uvicorn.Config(
        partial(_load_app if settings.workers == 1 else _load_app_in_worker, settings),
        factory=True,
        workers=settings.workers,
        loop=select_loop.LOOP if IS_WINDOWS else "auto",
        http=GuardedHttp,
        ws=GuardedWebSocket,
        log_config=None,
        access_log=False,  # A private link has its seat's token in the path.
        forwarded_allow_ips=in_both_notations(settings.trusted_proxies),
        ws_max_size=MAX_MESSAGE_BYTES,
        ws_ping_interval=20,
        ws_ping_timeout=10,
        timeout_graceful_shutdown=REQUEST_GRACE_SECONDS,
        timeout_worker_healthcheck=WORKER_HEALTH_SECONDS,
    )


def _load_app(settings: Settings) -> FastAPI:
    app = create_app(settings)
    app.include_router(APIRouter(lifespan=_cleanup_deadline))
    gc.freeze()  # The collector would otherwise walk all that was loaded.
    gc.set_threshold(*GC_THRESHOLDS)
    return app


def _load_app_in_worker(settings: Settings) -> FastAPI:
    start_logging(settings)
    on_parent_exit(partial(signal.raise_signal, signal.SIGTERM))
    try:
        app = _load_app(settings)
    except UnusableDatabaseError as error:
        logger.error("%s", error)
        sys.exit(1)
    logger.info("Worker %d is serving", os.getpid())
    return app


@asynccontextmanager
async def _cleanup_deadline(_app: FastAPI) -> AsyncIterator[None]:
    """Stop on time even if writes are queued behind a locked database, five seconds each."""
    try:
        yield
    finally:
        deadline = threading.Timer(CLEANUP_SECONDS, _exit_at_once)
        deadline.daemon = True
        deadline.start()


def _exit_at_once() -> None:
    """This loses nothing, because no move is answered or shown before it is committed."""
    logger.warning("Stopped without waiting for unfinished work")
    os._exit(0)


def _raise_open_file_limit() -> None:
    """The usual 1,024 open files, or 256 on a Mac, are far below our limit on sockets."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        for most in (OPEN_FILES, MACOS_OPEN_FILES):
            wanted = most if hard == resource.RLIM_INFINITY else min(most, hard)
            with suppress(ValueError, OSError):
                if 0 < soft < wanted:
                    resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
                return


def in_both_notations(networks: Iterable[Network]) -> list[str]:
    """A server that listens on ``::`` sees its IPv4 clients as ``::ffff:10.0.0.5``."""
    written = []
    for network in networks:
        written.append(str(network))
        if network.version == 4:
            written.append(f"::ffff:{network.network_address}/{96 + network.prefixlen}")
    return written


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server(
            (host, port), family=family, backlog=2048, dualstack_ipv6=host == "::"
        )
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            problem = f"Port {port} is in use: stop what is using it, or pick another with --port."
        elif error.errno == errno.EACCES and port > 1023:  # Hyper-V reserves whole ranges.
            problem = f"Port {port} is reserved by the system: pick another with --port."
        elif error.errno == errno.EACCES:
            problem = f"Port {port} needs more privileges: pick one above 1023 with --port."
        else:
            problem = f"Can't listen on {host}: give --host an address of this machine."
        raise click.ClickException(problem) from error
    # Connections inherit this. Without it, a small push can wait 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return select_loop.CappedListener(listener) if IS_WINDOWS else listener
