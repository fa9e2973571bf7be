"""How a server is configured. The command line fills this in from flags and the environment."""

from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

from platformdirs import user_data_path


@dataclass(frozen=True)
class Settings:
    host: str = "0.0.0.0"
    port: int = 8000
    data_dir: Path = user_data_path("kaijus", appauthor=False)  # noqa: RUF009 (paths are immutable)
    database_url: str | None = None
    """Without one, the database is a file in `data_dir`."""
    public_url: str | None = None
    """The address that players use, with no slash at its end."""
    rate_limits: bool = True
    bot_pace: float = 1.5
    """Seconds that a bot waits before each move."""
    keep_days: int | None = None
    """A started game is deleted after so many days without a change. By default, never."""

    @property
    def root_path(self) -> str:
        """The sub-path under which the server is published, such as ``/games``, or ``""``."""
        return urlsplit(self.public_url or "").path
