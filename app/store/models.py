"""The schema. A change here needs a migration in ``alembic/versions``."""

from datetime import datetime
from typing import Any

from sqlalchemy import JSON, DateTime, UniqueConstraint, false
from sqlmodel import Field, SQLModel

# SQLite can alter a constraint only if it has a name.
SQLModel.metadata.naming_convention = {
    "pk": "pk_%(table_name)s",
    "fk": "fk_%(table_name)s_%(column_0_name)s",
    "uq": "uq_%(table_name)s_%(column_0_N_name)s",
    "ix": "ix_%(table_name)s_%(column_0_name)s",
}


class RevisionRow(SQLModel, table=True):
    """A card set, named by the hash of its content and so never changed."""

    __tablename__ = "revisions"

    id: str = Field(primary_key=True)
    game: str
    document: bytes
    wanted_at: datetime | None = Field(sa_type=DateTime(timezone=True))
    """When a server last made sure of it, in order to refer to it."""


class TableRow(SQLModel, table=True):
    __tablename__ = "tables"

    code: str = Field(primary_key=True)
    game: str
    status: str = Field(index=True)
    options: dict[str, Any] = Field(sa_type=JSON)
    revision: str | None = Field(foreign_key="revisions.id", index=True)
    rematch: str | None = Field(index=True)
    host: str | None
    absent_hosts: list[str] | None = Field(sa_type=JSON)
    locked: bool = Field(sa_column_kwargs={"server_default": false()})
    timer: int | None
    card_set: str | None = Field(index=True)
    """The set that the host chose. It is no foreign key, because a game outlasts its set."""
    card_set_name: str | None
    score: int | None
    """A finished game's, if it keeps one."""
    winner: int | None
    gave_up: bool = Field(sa_column_kwargs={"server_default": false()})
    crew: str | None
    room: bytes | None
    room_edition: int | None
    """A room changes without a new version, so this is what lets only one writer win."""


class PlayerRow(SQLModel, table=True):
    """Seats follow the order of `place`. Whoever `wants` a seat, or has a `successor`, has none."""

    __tablename__ = "players"

    id: str = Field(primary_key=True)
    code: str = Field(foreign_key="tables.code", ondelete="CASCADE", index=True)
    place: int
    name: str
    bot: bool
    token_hash: str | None
    wants: str | None
    successor: str | None
    character: dict[str, Any] | None = Field(sa_type=JSON)
    plays_on: bool | None
    vote: str | None
    gives_up: bool = Field(sa_column_kwargs={"server_default": false()})


class HolderRow(SQLModel, table=True):
    """A browser that may play as a player."""

    __tablename__ = "holders"

    browser_hash: str = Field(primary_key=True)
    player_id: str = Field(
        primary_key=True, foreign_key="players.id", ondelete="CASCADE", index=True
    )
    unlisted: bool = Field(sa_column_kwargs={"server_default": false()})
    """The browser has taken this game off its list."""


class VersionRow(SQLModel, table=True):
    """One stored change. The primary key lets only one writer follow a given version."""

    __tablename__ = "versions"
    __table_args__ = (UniqueConstraint("code", "seat", "key_hash"),)

    code: str = Field(primary_key=True, foreign_key="tables.code", ondelete="CASCADE")
    version: int = Field(primary_key=True)
    stored_at: datetime = Field(sa_type=DateTime(timezone=True))
    state: bytes | None
    log: bytes | None
    seat: int | None
    action: str | None
    key_hash: str | None
    undo_to: int | None


class CrewRow(SQLModel, table=True):
    """`edition` counts its changes, and lets only one writer win."""

    __tablename__ = "crews"

    id: str = Field(primary_key=True)
    name: str
    progress: bytes
    edition: int
    changed_at: datetime = Field(sa_type=DateTime(timezone=True))


class CrewHolderRow(SQLModel, table=True):
    """A browser that has played in a crew, or a private link to one."""

    __tablename__ = "crew_holders"

    browser_hash: str = Field(primary_key=True)
    crew_id: str = Field(primary_key=True, foreign_key="crews.id", ondelete="CASCADE")


class CardSetRow(SQLModel, table=True):
    """A set's draft. `edition` counts its changes, and `parent` is the revision that it left."""

    __tablename__ = "card_sets"

    id: str = Field(primary_key=True)
    game: str
    name: str
    draft: bytes
    edition: int
    parent: str = Field(foreign_key="revisions.id")


class PublicationRow(SQLModel, table=True):
    """New games of a set are dealt from its publication with the highest number."""

    __tablename__ = "publications"

    set_id: str = Field(primary_key=True, foreign_key="card_sets.id", ondelete="CASCADE")
    number: int = Field(primary_key=True)
    revision: str = Field(foreign_key="revisions.id")
    note: str
    published_at: datetime = Field(sa_type=DateTime(timezone=True))


class LabRunRow(SQLModel, table=True):
    """A set's latest run in the balance lab, finished or not."""

    __tablename__ = "lab_runs"

    set_id: str = Field(primary_key=True, foreign_key="card_sets.id", ondelete="CASCADE")
    run_id: str
    report: bytes
    stored_at: datetime = Field(sa_type=DateTime(timezone=True))


class PictureRow(SQLModel, table=True):
    """An uploaded picture, named by the hash of its content and so never changed."""

    __tablename__ = "pictures"

    name: str = Field(primary_key=True)
    wanted_at: datetime = Field(sa_type=DateTime(timezone=True))
    """When it was last known to be in use, to within a day."""
    webp: bytes


class ProposalRow(SQLModel, table=True):
    """A guest's idea for a card, in the admin's tray. It outlasts the table where it was had."""

    __tablename__ = "proposals"

    id: str = Field(primary_key=True)
    game: str
    name: str
    text: str
    author: str
    night: str
    proposed_at: datetime = Field(sa_type=DateTime(timezone=True))


class AdminRow(SQLModel, table=True):
    __tablename__ = "admins"

    name: str = Field(primary_key=True)
    password_hash: str


class LoginRow(SQLModel, table=True):
    __tablename__ = "logins"

    secret_hash: str = Field(primary_key=True)
    expires_at: datetime = Field(sa_type=DateTime(timezone=True))


class PairingRow(SQLModel, table=True):
    """A TV that shows `code`, until a phone sends it a table."""

    __tablename__ = "pairings"

    code: str = Field(primary_key=True)
    key_hash: str = Field(unique=True)
    table_code: str | None
    expires_at: datetime = Field(sa_type=DateTime(timezone=True))


class IdentityRow(SQLModel, table=True):
    """The one row that tells this database's backups from any other's."""

    __tablename__ = "identity"

    id: str = Field(primary_key=True)
    restored_from: str | None
    """The hash of the backup file that it was last filled from."""
