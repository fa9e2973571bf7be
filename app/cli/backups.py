"""``kaijus backup`` and ``kaijus restore``.

They import the store when they run, so that the other commands needn't wait for it.
"""

from pathlib import Path

import click

from app.cli.options import LocalPath, data_dir_option, database_url_option
from app.games import TITLES

_PASSWORDS = {
    "present": "The admin's password is unchanged, and every log-in has ended.",
    "none": "There was no admin's password to keep, so the next start shows a new one.",
    "backup": "The admin's password is the one in the backup.",
}
_file_argument = click.argument("file", type=LocalPath(readable=False))
_repair_option = click.option(
    "--leave-out-damaged",
    "repair",
    is_flag=True,
    help="Go on without the games and card sets that can't be read.",
)


@click.command()
@_file_argument
@data_dir_option
@database_url_option
@_repair_option
def backup(file: Path, data_dir: Path, database_url: str | None, repair: bool) -> None:
    """Copy everything to FILE, even while serving."""
    from app.contents import ContentReader
    from app.store.backup import back_up
    from app.store.in_use import locate_in_use
    from app.store.location import shown

    database = locate_in_use(data_dir, database_url)
    left_out = back_up(database, file, ContentReader(TITLES), repair=repair)
    click.echo(f"Backed up {shown(database)} to {file}")
    _list_damaged(left_out)


@click.command()
@_file_argument
@data_dir_option
@database_url_option
@_repair_option
def restore(file: Path, data_dir: Path, database_url: str | None, repair: bool) -> None:
    """Bring back the backup in FILE, and keep a copy of what it replaces."""
    from app.contents import ContentReader
    from app.store.in_use import locate_in_use, note_in_use
    from app.store.location import shown
    from app.store.restore import restore_file

    database = locate_in_use(data_dir, database_url)
    if isinstance(database, Path):
        done = restore_file(file, database, ContentReader(TITLES), repair=repair)
    else:
        from app.store.postgres_restore import restore_into_postgres

        done = restore_into_postgres(file, database, data_dir, ContentReader(TITLES), repair=repair)
        note_in_use(data_dir, database)
    click.echo(f"Restored {file} to {shown(database)}")
    _list_damaged(done.left_out)
    click.echo(_PASSWORDS[done.password])
    if done.kept:
        click.echo(f"What it replaced is kept in {done.kept}")
    else:
        click.echo("There was no database there before. If you expected one, check the flags.")


def _list_damaged(names: list[str]) -> None:
    for name in names:
        click.echo(f"Left out {name}, which can't be read.")
