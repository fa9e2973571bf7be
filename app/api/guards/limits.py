"""Every limit on a caller, with its refusal. A hall of players on one address stays within them."""

from dataclasses import dataclass

from app.metrics import LIMITS_MET
from app.tables.errors import TableError


class GuardError(TableError):
    """A guard refused the caller, with this HTTP status."""

    def __init__(self, status: int, reason: str) -> None:
        super().__init__(reason)
        self.status = status


@dataclass(frozen=True)
class Limit:
    name: str
    """Its label in the metrics, and its row in the manual."""
    maximum: int
    status: int
    reason: str
    """It may be a socket's close reason, which has room for 123 bytes."""

    def exceeded(self) -> GuardError:
        """Count a refusal, and return the error to raise."""
        LIMITS_MET.labels(self.name).inc()
        return GuardError(self.status, self.reason.format(max=f"{self.maximum:,}"))

    def check(self, amount: int) -> None:
        if amount > self.maximum:
            raise self.exceeded()


# Sizes and times, which always hold.
HEAD_BYTES = Limit("head_bytes", 65_536, 400, "An address and headers may have {max} bytes.")
HEAD_SECONDS = Limit("head_seconds", 30, 408, "The request didn't arrive within {max} seconds.")
BODY_BYTES = Limit("body_bytes", 65_536, 413, "That is too large. The limit is {max} bytes.")
UPLOAD_BYTES = Limit("upload_bytes", 5_100_000, 413, "That is too large. A file may have 5 MB.")
PICTURE_BYTES = Limit("picture_bytes", 25_100_000, 413, "That is too large. The limit is 25 MB.")
BODY_SECONDS = Limit("body_seconds", 30, 408, "The request didn't arrive within {max} seconds.")
NESTING = Limit("nesting", 32, 400, "That is nested too deeply. The limit is {max} levels.")
FORM_FIELDS = Limit("form_fields", 200, 400, "A form may have up to {max} fields.")
OPTIONS_LENGTH = Limit("options_length", 2_000, 422, "Options may have up to {max} characters.")
HELLO_SECONDS = Limit("hello_seconds", 30, 422, 'Begin with {{"token": "..."}}, or {{}} to watch.')
STALL_SECONDS = Limit("stall_seconds", 20, 408, "Nothing was read for {max} seconds.")
UNREAD_BYTES = Limit("unread_bytes", 1_048_576, 408, "Over {max} bytes were left unread.")

# Rates, in a minute.
_WAIT = "Wait a minute and try again."
REQUESTS = Limit("requests", 20_000, 429, f"Your network has sent too many requests. {_WAIT}")
COSTLY_REQUESTS = Limit(
    "costly_requests", 2_400, 429, f"That is a lot of hints, replays and lobby changes. {_WAIT}"
)
NEW_TABLES = Limit("new_tables", 120, 429, f"That is a lot of new tables. {_WAIT}")
TV_CODES = Limit("tv_codes", 20, 429, f"That is a lot of TV codes. {_WAIT}")
WRONG_GUESSES = Limit("wrong_guesses", 120, 429, f"That was too many wrong codes or links. {_WAIT}")
MESSAGES = Limit("messages", 1_200, 429, "A socket may send up to {max} messages a minute.")
CHAT = Limit("chat", 20, 429, "You may send {max} chat messages a minute. Wait a moment.")
GUEST_CHANGES = Limit("guest_changes", 40, 429, f"That is a lot of changes. {_WAIT}")
PASSWORDS = Limit("passwords", 5, 429, f"That was too many wrong passwords. {_WAIT}")

# Sockets that are open at once.
SERVER_SOCKETS = Limit("server_sockets", 10_000, 503, "The server is full. Try again soon.")
ADDRESS_SOCKETS = Limit("address_sockets", 2_000, 429, "Your network has too many screens open.")
SPECTATORS = Limit("spectators", 200, 429, "This table already has {max} spectators.")
SEAT_SOCKETS = Limit("seat_sockets", 20, 429, "This seat has {max} newer screens open.")
