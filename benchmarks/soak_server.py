"""The server of a soak: ``python -m app``, which also obeys two signals.

SIGUSR1 prints its counts of tasks and of tables in memory. SIGUSR2 skips the wait for tables to
count as idle: the server's own upkeep, which runs each second here, then unloads those not in use.
"""

import asyncio
import signal

from app.cli import main
from app.tables import registry

run = registry.Tables.run


async def run_with_signals(tables: registry.Tables) -> None:
    def report() -> None:
        print(f"tasks={len(asyncio.all_tasks())} tables={len(tables._live)}", flush=True)

    def skip_the_wait() -> None:
        for live in tables._live.values():
            live.used_at -= registry.IDLE_SECONDS

    asyncio.get_running_loop().add_signal_handler(signal.SIGUSR1, report)
    asyncio.get_running_loop().add_signal_handler(signal.SIGUSR2, skip_the_wait)
    await run(tables)


if __name__ == "__main__":
    registry.Tables.run = run_with_signals
    registry._TICK_SECONDS = 1
    main()
