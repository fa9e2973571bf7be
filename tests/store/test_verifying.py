"""What a backup and a restore refuse: damage, and another database's file."""

import shutil
from random import Random

import pytest
from click.testing import CliRunner

from app import cli
from app.store.database import open_database
from support.admin_client import log_in
from support.databases import contents, first_release, games_and_sets, released, sql
from support.in_process import serving
from support.live_server import LiveServer
from tests.store.commands import kaijus, refusal

PAGE = 4096
TRUNCATED = "CAST(substr({0}, 1, 99) AS BLOB)"
A_GAME = "(SELECT min(code) FROM tables WHERE status = 'playing')"
OF_THE_SET = "(SELECT revision FROM publications)"


@pytest.fixture
def database(tmp_path):
    """Real games and a workshop."""
    return released(tmp_path / "data" / "kaijus.db", 3)


@pytest.fixture
def backup(database, tmp_path):
    assert kaijus("backup", tmp_path / "backup.db", database).exit_code == 0
    return tmp_path / "backup.db"


def test_a_changed_cell_count_leaves_the_good_backup_in_place(database, backup):
    good, data = backup.read_bytes(), bytearray(database.read_bytes())
    [(root,)] = sql(database, "SELECT rootpage FROM sqlite_master WHERE name = 'tables'")
    data[(root - 1) * PAGE + 4] -= 1
    database.write_bytes(data)

    assert "is damaged" in refusal(kaijus("backup", backup, database))
    assert backup.read_bytes() == good


def test_whatever_byte_changes_a_backup_that_is_made_can_be_restored(tmp_path):
    rng, sound = Random(0), first_release(tmp_path / "sound.db").read_bytes()
    outcomes = set()
    for trial in range(16):
        folder, data = tmp_path / str(trial), bytearray(sound)
        folder.mkdir()
        in_a_header = rng.randrange(0, len(data), PAGE) + rng.randrange(12)
        data[in_a_header if trial % 2 else rng.randrange(len(data))] ^= 1 << rng.randrange(8)
        (folder / "kaijus.db").write_bytes(data)

        made = kaijus("backup", folder / "backup.db", folder / "kaijus.db")

        if made.exit_code:
            assert refusal(made)
        else:
            assert kaijus("restore", folder / "backup.db", folder / "kaijus.db").exit_code == 0
        outcomes.add(made.exit_code)
    assert outcomes == {0, 1}


@pytest.mark.parametrize(
    ("spoil", "named"),
    [
        (f"UPDATE versions SET state = {TRUNCATED.format('state')} WHERE code = {A_GAME}", "table"),
        (f"UPDATE versions SET log = x'5b' WHERE code = {A_GAME} AND log NOT NULL", "table"),
        (f"DELETE FROM versions WHERE code = {A_GAME} AND version = 1", "table"),
        (f"UPDATE tables SET options = '{{' WHERE code = {A_GAME}", "table"),
        (f"UPDATE card_sets SET draft = {TRUNCATED.format('draft')}", "the set 'House cards'"),
        (
            "UPDATE revisions SET document = CAST(replace(document, 'Stomp', 'Stump') AS BLOB) "
            f"WHERE id = {OF_THE_SET}",
            "the cards of revision",
        ),
    ],
)
def test_games_and_sets_that_dont_load_are_named(database, backup, spoil, named):
    before = database.read_bytes()
    sql(backup, spoil)

    assert f"can't be read ({named}" in refusal(kaijus("restore", backup, database))
    assert database.read_bytes() == before


def test_the_rest_can_be_backed_up_without_what_is_damaged(database, backup):
    good, [(code,)] = backup.read_bytes(), sql(database, f"SELECT {A_GAME}")
    others = sql(database, f"SELECT code FROM tables WHERE code != '{code}' ORDER BY code")
    sql(database, f"UPDATE versions SET state = x'00' WHERE code = '{code}'")

    assert "add --leave-out-damaged" in refusal(kaijus("backup", backup, database))
    assert backup.read_bytes() == good
    made = kaijus("backup", backup, database, "--leave-out-damaged")

    assert f"Left out table {code}" in made.output
    assert kaijus("restore", backup, database).exit_code == 0
    assert sql(database, "SELECT code FROM tables ORDER BY code") == others


@pytest.mark.anyio
async def test_a_damaged_set_is_called_damaged_and_can_be_deleted(database):
    [(set_id,)] = sql(database, "SELECT id FROM card_sets")
    sql(database, f"UPDATE card_sets SET draft = {TRUNCATED.format('draft')}")

    async with serving(database.parent) as server:
        await log_in(server)
        page = await server.http.get(f"/admin/sets/{set_id}")
        assert "“House cards” is damaged" in page.text
        assert f"/admin/sets/{set_id}/delete-unreadable" in page.text
        await server.http.post(f"/admin/sets/{set_id}/delete-unreadable")

        assert await server.services.library.sets() == []


def test_a_restore_keeps_the_present_password_and_ends_the_log_ins(database, backup):
    sql(backup, "INSERT INTO logins VALUES ('ended', '2999-01-01 00:00:00.000000')")
    CliRunner().invoke(cli.main, ["password", f"--data-dir={database.parent}"])
    sql(database, "INSERT INTO logins VALUES ('open', '2999-01-01 00:00:00.000000')")
    present = contents(database)["admins"]

    assert "password is unchanged" in kaijus("restore", backup, database).output

    assert contents(database)["admins"] == present != contents(backup)["admins"]
    assert contents(database)["logins"] == set()


def test_over_a_ruined_database_a_password_that_may_be_revoked_stays_out(database, backup):
    database.write_text("Ruined")

    assert "shows a new one" in kaijus("restore", backup, database).output
    assert contents(database)["admins"] == set()


def test_a_backup_replaces_only_those_of_its_own_database(database, backup, tmp_path):
    empty, copy = tmp_path / "empty" / "kaijus.db", tmp_path / "copy" / "kaijus.db"
    open_database(empty.parent).dispose()
    open_database(database.parent).dispose()

    def replaces(source):
        made = kaijus("backup", backup, source)
        assert made.exit_code == 0 or "backup of another database" in refusal(made)
        return made.exit_code == 0

    assert not replaces(empty)
    assert replaces(database)  # Though it has been upgraded since.
    assert not replaces(empty)
    monday = shutil.copy(backup, tmp_path / "monday.db")
    kaijus("restore", monday, database)
    assert replaces(database)
    kaijus("restore", monday, copy)
    assert not replaces(copy)
    assert games_and_sets(backup) == games_and_sets(database)


def test_once_a_ruin_is_restored_its_other_backups_are_still_its_own(database, backup, tmp_path):
    open_database(database.parent).dispose()
    monday = tmp_path / "monday.db"
    kaijus("backup", monday, database)
    sql(database, "UPDATE players SET name = 'Tuesday'")
    kaijus("backup", backup, database)
    database.write_text("Ruined")

    kaijus("restore", backup, database)

    assert kaijus("backup", monday, database).exit_code == 0


def test_trying_a_backup_out_in_another_file_is_no_move(database, backup, tmp_path):
    drill = f"--database-url=sqlite:///{tmp_path / 'drill.db'}"

    assert kaijus("restore", backup, database, drill).exit_code == 0
    assert kaijus("backup", backup, database).exit_code == 0


def test_a_server_on_another_database_keeps_commands_off_the_folders_file(tmp_path):
    elsewhere = tmp_path / "elsewhere.db"
    with LiveServer(tmp_path, f"--database-url=sqlite:///{elsewhere}") as server:
        left_behind = first_release(server.data_dir / "kaijus.db")

        made = kaijus("backup", tmp_path / "backup.db", left_behind)

    assert f"has moved to the database {elsewhere}" in refusal(made)
