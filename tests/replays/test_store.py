import sqlite3
import zlib
from contextlib import closing

import attrs
import pytest

from hardwood_core import InputError
from hardwood_replays import Conflict, Record, Store, StoreError, migrations
from hardwood_replays.fair import Signer, sign_result
from hardwood_replays.record import Signature
from tests import toy

PLAYED = toy.play()
RECORD = sign_result(Record.of(PLAYED), Signer(bytes(32)))


@pytest.fixture
def path(tmp_path):
    return tmp_path / "games.db"


@pytest.fixture
def store(path):
    with Store(path) as store:
        yield store


@pytest.fixture
def sql(path, store):
    with closing(sqlite3.connect(path, isolation_level=None)) as conn:
        yield lambda *query: conn.execute(*query).fetchall()


def upto(count):
    return Record(RECORD.lines[:count], RECORD.components)


def test_a_game_is_stored_once_and_comes_back_whole(store, sql):
    game = store.add(RECORD, PLAYED.board)
    assert store.add(RECORD, PLAYED.board) == store.resolve(game[:4].upper()) == game
    assert store.get(game) == RECORD
    [listing] = store.games()
    assert (listing.digest, listing.finished, listing.score) == (RECORD.digest, True, PLAYED.board.state.score)
    assert sql("PRAGMA journal_mode") == [("wal",)]


def test_games_share_components_and_are_listed_in_order(store, sql):
    games = [store.add(Record.of(toy.play(seed)), None) for seed in "abc"]
    assert [listing.id for listing in store.games(2)] == games[1:]
    assert sql("SELECT count(*) FROM components") == [(1,)]
    with pytest.raises(InputError, match=f"Nearest: {games[0]}"):
        store.resolve(games[0][:-1] + "z")


LOG_TABLES = {"games", "batches", "endings", "components", "signatures", "forks", "closings"}


def test_append_only_tables_stay_so_after_every_migration(path, monkeypatch):
    steps, guarded = migrations.MIGRATIONS, set()
    for version in range(1, len(steps) + 1):
        monkeypatch.setattr(migrations, "MIGRATIONS", steps[:version])
        with Store(path) as store:
            conn = store.connection.conn
            guarded |= {name for (name,) in conn.execute("SELECT tbl_name FROM sqlite_master WHERE type = 'trigger'")}
            for table in guarded:
                columns = [column[0] for column in conn.execute(f"SELECT * FROM {table}").description]
                names, ones, twos = ", ".join(columns), ", ".join("1" * len(columns)), ", ".join("2" * len(columns))
                if not conn.execute(f"SELECT 1 FROM {table}").fetchall():
                    conn.execute(f"INSERT INTO {table} VALUES ({ones})")
                for statement in (
                    f"UPDATE {table} SET rowid = rowid + 1",
                    f"DELETE FROM {table}",
                    f"INSERT OR REPLACE INTO {table} SELECT * FROM {table}",
                    f"INSERT OR REPLACE INTO {table} (rowid, {names}) VALUES (1, {twos})",
                ):
                    if "(rowid" in statement and has_own_rowid(conn, table):
                        continue
                    with pytest.raises(sqlite3.IntegrityError, match="append-only"):
                        conn.execute(statement)
    assert guarded >= LOG_TABLES


def has_own_rowid(conn, table):
    keys = conn.execute("SELECT type FROM pragma_table_info(?) WHERE pk", (table,)).fetchall()
    return keys == [("INTEGER",)]


def test_of_two_writers_one_wins_and_one_gets_a_conflict(store, path):
    game = store.add(upto(5), None, "7")
    with Store(path) as rival:
        rival.append(game, upto(9), 5, None)
    with pytest.raises(Conflict, match="another writer"):
        store.append(game, upto(12), 5, None)
    assert store.get(game) == upto(9)


def test_a_seed_is_kept_privately_until_the_game_is_over(store):
    game = store.add(upto(5), None, "7")
    assert (store.private_seeds(game).seed, store.games()[0].finished) == ("7", False)
    store.append(game, RECORD, 5, PLAYED.board)
    assert (store.private_seeds(game), store.games()[0].finished) == (None, True)
    with pytest.raises(Conflict, match="is over"):
        store.append(game, RECORD, len(RECORD.lines), None)


def test_finished_games_are_unique_by_digest_and_a_refused_append_leaves_nothing(store):
    store.add(RECORD, None)
    game = store.add(upto(5), None, "7")
    with pytest.raises(Conflict, match="stored already"):
        store.append(game, RECORD, 5, None)
    assert store.get(game) == upto(5)


@pytest.mark.parametrize(
    "data", [b"junk", zlib.compress(RECORD.data)[:-9], zlib.compress(upto(5).data)], ids=["junk", "short", "other"]
)
@pytest.mark.parametrize("table", ["batches", "components"])
def test_damage_is_noticed(store, sql, table, data):
    game = store.add(RECORD, None)
    sql(f"DROP TRIGGER {table}_no_update")
    sql(f"UPDATE {table} SET data = ?", (data,))
    with pytest.raises(StoreError, match=f"game {game} is damaged"):
        store.get(game)


def test_a_game_stored_beside_a_damaged_component_brings_a_sound_one(store, sql):
    first = store.add(RECORD, None)
    sql("DROP TRIGGER components_no_update")
    sql("UPDATE components SET data = x'00'")
    other = Record.of(toy.play("other"))
    assert (store.get(store.add(other, None)), store.get(first)) == (other, RECORD)


def test_an_unfinished_game_is_not_called_stored_while_it_is_damaged(store, sql):
    game = store.add(upto(5), None)
    sql("DROP TRIGGER batches_no_update")
    sql("UPDATE batches SET data = x'00'")
    with pytest.raises(StoreError, match=f"game {game} is damaged.*Keep its file"):
        store.add(upto(5), None)


def test_rows_are_rebuilt_from_the_log(store, sql):
    game = store.add(RECORD, PLAYED.board)
    sql("UPDATE results SET score = 0")
    sql("DELETE FROM box_lines")
    store.retally(game, RECORD, PLAYED.board)
    assert dict(sql("SELECT side, pts FROM box_lines")) == store.games()[0].score == PLAYED.board.state.score


def test_a_newer_store_is_refused(sql, path):
    sql("PRAGMA user_version = 999")
    with pytest.raises(StoreError, match=r"version 999.*upgrade"):
        Store(path)


def test_another_programs_database_is_left_alone(path):
    with closing(sqlite3.connect(path)) as conn:
        conn.execute("CREATE TABLE recipes (name)")
    before = path.read_bytes()
    with pytest.raises(StoreError, match="not a Hardwood store"):
        Store(path)
    assert path.read_bytes() == before


def test_a_migration_that_fails_changes_nothing(sql, path, monkeypatch):
    def fails_halfway(db):
        db.create_table("extra", {"id": int})
        db.table("results").add_column("extra", int)
        db.execute("SELECT nonsense")

    before = sql("SELECT * FROM sqlite_master, pragma_user_version")
    monkeypatch.setattr(migrations, "MIGRATIONS", (*migrations.MIGRATIONS, fails_halfway))
    with pytest.raises(StoreError, match="nonsense"):
        Store(path)
    assert sql("SELECT * FROM sqlite_master, pragma_user_version") == before


def test_a_false_signature_never_joins_a_stored_game(store):
    game = store.add(RECORD, None)
    forged = attrs.evolve(RECORD, signatures=(Signature(Signer().key, RECORD.signatures[0].signature),))
    with pytest.raises(InputError, match="is not that key's"):
        store.add(forged, None)
    assert store.get(game) == RECORD
