"""The queries about the tray of proposed cards."""

from collections.abc import Mapping
from typing import NamedTuple

from sqlalchemy import Connection, delete, func, select
from sqlmodel import col

from app.store.dialects import database_time, insert_or_ignore
from app.store.models import ProposalRow


class Proposal(NamedTuple):
    id: str
    game: str
    name: str
    text: str
    author: str
    night: str


def count(db: Connection, alike: Mapping[str, str]) -> int:
    return db.execute(select(func.count()).select_from(ProposalRow).filter_by(**alike)).scalar_one()


def add(db: Connection, proposal: Proposal) -> None:
    values = proposal._asdict() | {"proposed_at": database_time(db)}
    db.execute(insert_or_ignore(db, ProposalRow), values)


def find(db: Connection, alike: Mapping[str, str]) -> list[Proposal]:
    """The newest comes first."""
    query = select(ProposalRow).filter_by(**alike).order_by(col(ProposalRow.proposed_at).desc())
    return [Proposal._make(row[:-1]) for row in db.execute(query)]


def remove(db: Connection, proposal_id: str) -> None:
    db.execute(delete(ProposalRow).filter_by(id=proposal_id))
