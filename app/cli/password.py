"""``kaijus password``: the way back in for an admin who has lost theirs."""

import asyncio
from contextlib import closing
from pathlib import Path

import click

from app.cli.options import data_dir_option, database_url_option

MIN_LENGTH = 8


def _long_enough(typed: str) -> str:
    if len(typed) < MIN_LENGTH:
        raise click.BadParameter(f"Use at least {MIN_LENGTH} characters.")
    return typed


@click.command()
@click.option("--ask", is_flag=True, help="Type a password, rather than be given a random one.")
@data_dir_option
@database_url_option
def password(ask: bool, data_dir: Path, database_url: str | None) -> None:
    """Reset the admin's password and end every log-in, even while serving."""
    # The store takes a while to import, which the other commands needn't wait for.
    from app.access import Access, new_password
    from app.store.database import has_database, open_database
    from app.store.in_use import locate_in_use
    from app.store.location import shown
    from app.store.store import Store

    if not has_database(database := locate_in_use(data_dir, database_url)):
        raise click.ClickException(
            f"There is no database at {shown(database)}: "
            "give the --data-dir or --database-url that the server uses."
        )
    click.echo(f"The database is {shown(database)}")
    chosen = _typed() if ask else new_password()
    with closing(Store(open_database(data_dir, database_url))) as store:
        asyncio.run(Access(store).set_password(chosen))
    click.echo("The password is set." if ask else f"The admin's password is now {chosen}")


def _typed() -> str:
    typed: str = click.prompt(
        "New password", hide_input=True, confirmation_prompt=True, value_proc=_long_enough
    )
    return typed
