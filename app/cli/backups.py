"""``kaijus backup`` and ``kaijus restore``.

They import the store when they run, so that the other commands needn't wait for it.
"""

from pathlib import Path

import click

from app.cli.options import LocalPath, data_dir_option, database_url_option

_file_argument = click.argument("file", type=LocalPath(readable=False))


@click.command()
@_file_argument
@data_dir_option
@database_url_option
def backup(file: Path, data_dir: Path, database_url: str | None) -> None:
    """Copy everything to FILE, even while serving."""
    from app.store.backup import BackupError, back_up
    from app.store.errors import UnusableDatabaseError
    from app.store.location import locate, shown

    try:
        database = locate(data_dir, database_url)
        back_up(database, file)
    except (BackupError, UnusableDatabaseError) as error:
        raise click.ClickException(str(error)) from error
    click.echo(f"Backed up {shown(database)} to {file}")


@click.command()
@_file_argument
@data_dir_option
@database_url_option
def restore(file: Path, data_dir: Path, database_url: str | None) -> None:
    """Bring back the backup in FILE, and keep a copy of what it replaces."""
    from app.store.backup import BackupError, restore_backup
    from app.store.errors import UnusableDatabaseError
    from app.store.location import FILE_NAME, locate, shown

    try:
        database = locate(data_dir, database_url)
        if isinstance(database, Path):
            kept = restore_backup(file, database)
        else:
            from app.store.postgres_restore import restore_into_postgres

            kept = restore_into_postgres(file, database, data_dir)
    except (BackupError, UnusableDatabaseError) as error:
        raise click.ClickException(str(error)) from error
    click.echo(f"Restored {file} to {shown(database)}")
    if kept:
        click.echo(f"What it replaced is kept in {kept}")
    elif isinstance(database, Path):
        click.echo("There was no database there before. If you expected one, check the flags.")
    else:
        click.echo("The database was empty, so no copy of it was kept.")
    if not isinstance(database, Path) and (left_behind := data_dir / FILE_NAME).exists():
        click.echo(
            f"A server or a backup without this --database-url still uses {left_behind}: "
            "rename that file, and give the URL to every server and backup job."
        )
