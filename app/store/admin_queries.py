"""The queries about the admin's password and log-ins."""

from datetime import datetime

from sqlalchemy import Connection, delete, insert, select
from sqlmodel import col

from app.store.dialects import Lock, take_lock
from app.store.models import AdminRow, LoginRow

_NAME = "admin"


def password_hash(db: Connection) -> str | None:
    return db.scalar(select(col(AdminRow.password_hash)))


def set_password(db: Connection, new_hash: str) -> None:
    """Whoever knew the old password is logged out."""
    take_lock(db, Lock.ADMIN)
    db.execute(delete(LoginRow))
    db.execute(delete(AdminRow))
    db.execute(insert(AdminRow).values(name=_NAME, password_hash=new_hash))


def replace_password(db: Connection, old_hash: str | None, new_hash: str) -> bool:
    """Return false, and change nothing, if another server has set one since it was read."""
    take_lock(db, Lock.ADMIN)
    if password_hash(db) != old_hash:
        return False
    set_password(db, new_hash)
    return True


def add_login(
    db: Connection, secret_hash: str, checked_against: str, now: datetime, expires_at: datetime
) -> bool:
    """Return false if the password has changed since it was checked."""
    take_lock(db, Lock.ADMIN)
    if password_hash(db) != checked_against:
        return False
    db.execute(delete(LoginRow).where(col(LoginRow.expires_at) <= now))
    db.execute(insert(LoginRow).values(secret_hash=secret_hash, expires_at=expires_at))
    return True


def has_login(db: Connection, secret_hash: str, now: datetime) -> bool:
    query = select(col(LoginRow.secret_hash)).filter_by(secret_hash=secret_hash)
    return db.scalar(query.where(col(LoginRow.expires_at) > now)) is not None


def delete_login(db: Connection, secret_hash: str) -> None:
    db.execute(delete(LoginRow).filter_by(secret_hash=secret_hash))
