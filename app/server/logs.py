"""Log lines for people or for programs, with no secret in them and none forged by a user's text.

Code that logs about a table passes ``extra={"table": code}``. No other extra is shown.
"""

import asyncio
import json
import logging
import re
from datetime import datetime

from app.printable import printable
from app.settings import Settings

HIDDEN = "[hidden]"

# Nothing logs a secret on purpose, but an exception's message can quote anything.
_SECRETS = (
    r"(?<=/seat/)[^\s\"']+",
    r"(?<=/key/)[^\s\"']+",
    r"(?<=[Bb]earer )[^\s\"']+",
    r"(?<=\bkaijus=)[^\s\"';]+",
    r"(?<=://)[^\s/]+(?=@)",  # A URL's user and password.
    r"(?<=password=)[^\s&]+",
    r"(?<=[?&]key=)[^\s&\"']+",
    r"(?<=input_value=).*",  # pydantic quotes a part of what it refused.
    # Whatever has the shape of `new_secret`. The capital tells it from a long name in the code.
    r"(?a:(?<![\w-])(?=[\w-]*[A-Z])[\w-]{32,})",
)


def start_logging(settings: Settings) -> None:
    """Send every logger's lines, and warnings, to standard error."""
    handler = logging.StreamHandler()
    handler.setFormatter(SafeFormatter(settings))
    handler.addFilter(_is_not_a_cancellation)
    # This level leaves out uvicorn's line for each websocket, which has its path and address.
    logging.basicConfig(handlers=[handler], level=logging.WARNING)
    logging.getLogger("app").setLevel(logging.INFO)
    logging.captureWarnings(True)


class SafeFormatter(logging.Formatter):
    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._as_json = settings.log_format == "json"
        known = [re.escape(settings.metrics_token)] if settings.metrics_token else []
        self._secrets = re.compile("|".join([*known, *_SECRETS]))

    def format(self, record: logging.LogRecord) -> str:
        fields = self._fields(record)
        return json.dumps(fields) if self._as_json else _as_text(fields)

    def _fields(self, record: logging.LogRecord) -> dict[str, str]:
        time = datetime.fromtimestamp(record.created).astimezone()
        fields = {
            "time": time.isoformat(timespec="milliseconds"),
            "level": record.levelname,
            "logger": record.name,
            "message": self._hide(record.getMessage().strip()),
        }
        if table := getattr(record, "table", None):
            fields["table"] = self._hide(str(table))
        if record.exc_info:
            fields["traceback"] = self._hide(self.formatException(record.exc_info))
        return fields

    def _hide(self, text: str) -> str:
        return self._secrets.sub(HIDDEN, text)


def _as_text(fields: dict[str, str]) -> str:
    """Only the first line of a record starts at the margin."""
    table = f"[{fields['table']}] " if "table" in fields else ""
    lines = [f"{fields['time']} {fields['level']} {table}{fields['message']}"]
    lines += [f"  | {line}" for line in fields.get("traceback", "").splitlines()]
    return "\n".join(map(printable, lines))


def _is_not_a_cancellation(record: logging.LogRecord) -> bool:
    """uvicorn reports as a crash each stalled connection that it cuts off in order to stop."""
    return not (record.exc_info and isinstance(record.exc_info[1], asyncio.CancelledError))
