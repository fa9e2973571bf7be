"""``kaijus backup`` and ``kaijus restore``.

They import the store when they run, so that the other commands needn't wait for it.
"""

from pathlib import Path

import click

from app.cli.options import data_dir_option, database_url_option

_file_argument = click.argument("file", type=click.Path(path_type=Path, readable=False))


@click.command()
@_file_argument
@data_dir_option
@database_url_option
def backup(file: Path, data_dir: Path, database_url: str | None) -> None:
    """Copy everything to FILE, even while serving."""
    from app.store.backup import BackupError, back_up
    from app.store.database import UnusableDatabaseError, database_file

    try:
        database = database_file(data_dir, database_url)
        back_up(database, file)
    except (BackupError, UnusableDatabaseError) as error:
        raise click.ClickException(str(error)) from error
    click.echo(f"Backed up {database} to {file}")


@click.command()
@_file_argument
@data_dir_option
@database_url_option
def restore(file: Path, data_dir: Path, database_url: str | None) -> None:
    """Bring back the backup in FILE, and keep a copy of what it replaces."""
    from app.store.backup import BackupError, restore_backup
    from app.store.database import UnusableDatabaseError, database_file

    try:
        database = database_file(data_dir, database_url)
        kept = restore_backup(file, database)
    except (BackupError, UnusableDatabaseError) as error:
        raise click.ClickException(str(error)) from error
    click.echo(f"Restored {file} to {database}")
    if kept:
        click.echo(f"What it replaced is kept in {kept}")
    else:
        click.echo("There was no database there before. If you expected one, check the path.")
