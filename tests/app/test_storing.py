"""`games`, `import`, `export` and `rebuild`."""

import csv
import json
import sqlite3
from contextlib import closing

import pytest

import hardwood
from hardwood_replays import Record, Sitting, Store
from tests import toy
from tests.replays.forging import change_first, closed, opened, swap_component
from tests.support import run


@pytest.fixture(scope="module")
def game():
    return hardwood.play("itp", seed=7, store=False)


@pytest.fixture
def file(game, tmp_path):
    hardwood.export(game, tmp_path / "game.jsonl")
    return tmp_path / "game.jsonl"


def sql(path, query):
    with closing(sqlite3.connect(path, isolation_level=None)) as conn:
        return conn.execute(query).fetchall()


def test_a_game_imported_twice_is_listed_once_and_exports_unchanged(game, file, tmp_path):
    assert "No games" in run("games").stdout
    assert "missing.jsonl cannot be read" in run("import", "missing.jsonl", file, file, status=2).stderr
    [listing] = json.loads(run("games", "--json").stdout)
    assert (listing["digest"], listing["score"]) == (game.digest, game.score)
    assert listing["id"] in run("games", "--last", 1).stdout
    assert "1 of 1 stored games verified" in run("verify", "--all").stdout
    run("export", listing["id"], "--out", tmp_path / "copy")
    assert (tmp_path / "copy").read_bytes() == file.read_bytes()


def test_import_refuses_a_broken_seal_and_warns_of_a_refuted_game(file):
    events, seal = opened(file.read_bytes())
    number = change_first(events, "ShotMade", lambda event: {"points": 5 - event["points"]})
    file.write_bytes(closed(events, seal, reseal=False))
    assert "was not imported" in run("import", file, status=2).stderr
    assert "changed or damaged" in run("replay", file, "--json").stderr
    assert hardwood.games() == []
    file.write_bytes(closed(events, seal))
    assert f"refuted at event {number}" in run("import", file).stderr


def test_each_format_holds_the_game(game, tmp_path):
    for name in ("g.txt", "g.csv", "g.html", "g.db"):
        hardwood.export(game, tmp_path / name)
    points = sum(game.score.values())
    for name in ("g.txt", "g.html"):
        text = (tmp_path / name).read_text("utf-8")
        assert all(part in text for part in (game.digest, "Totals", "rebound by"))
    assert sum(int(row["pts"]) for row in csv.DictReader((tmp_path / "g.csv").read_text().splitlines())) == points
    assert sql(tmp_path / "g.db", "SELECT sum(pts) FROM box_lines") == [(points,)]
    assert sql(tmp_path / "g.db", "SELECT count(*) FROM events") == [(len(game.events),)]
    assert len(list(tmp_path.iterdir())) == 4


def test_export_replaces_neither_the_store_nor_its_own_source(file, home):
    before = file.read_bytes()
    assert "game file itself" in run("export", file, "--format", "text", "--out", file, status=2).stderr
    for name in ("games.db", "games.db-wal"):
        assert "own store" in run("export", file, "--out", home / name, status=2).stderr
    assert "among Hardwood's keys" in run("export", file, "--out", home / "keys" / "private.pem", status=2).stderr
    assert "Nearest: html" in run("export", file, "--format", "htlm", "--out", file, status=2).stderr
    assert file.read_bytes() == before


def test_rebuild_restores_the_tables(file, home):
    run("import", file)
    before = [sql(home / "games.db", f"SELECT * FROM {table}") for table in ("results", "box_lines")]
    sql(home / "games.db", "DELETE FROM results")
    sql(home / "games.db", "UPDATE box_lines SET pts = 99")
    assert "1 of 1" in run("rebuild").stdout
    assert [sql(home / "games.db", f"SELECT * FROM {table}") for table in ("results", "box_lines")] == before


def test_names_and_seeds_stay_text(game, file, tmp_path):
    events, seal = opened(file.read_bytes())
    box = game.summary()["box"]["home"]
    content = json.dumps(seal["components"][events[0]["components"]["home"]])
    for name, player in zip(["=1+1", "<script>x</script>", "[red]'; --"], box["players"], strict=False):
        content = content.replace(player["player"], name)
    swap_component(events, seal, "home", json.loads(content))
    events[-1]["seed"] = "\x1b[2J\nGame: <script>"
    file.write_bytes(closed(events, seal))
    screen = run("replay", file).stdout
    assert all(text in screen for text in ("=1+1", "[red]'; --", r"Seed: \x1b[2J\nGame:"))
    for name in ("g.csv", "g.html", "g.db"):
        hardwood.export(file, tmp_path / name)
    page = (tmp_path / "g.html").read_text("utf-8")
    assert ("<script>" in page, "&lt;script&gt;x" in page) == (False, True)
    assert "'=1+1" in [row["player"] for row in csv.DictReader((tmp_path / "g.csv").read_text().splitlines())]
    assert ("[red]'; --",) in sql(tmp_path / "g.db", "SELECT player FROM box_lines")


def test_forks_and_closed_games_are_marked(home):
    with Store(home / "games.db") as store:
        first = Sitting.begin(store, toy.terms(coaches={"1": "human"}), "7")
        second = Sitting.fork(store, first.record, first.id, 2, None, toy.plugins())
        stranger = Record.of(toy.play())
        third = Sitting.fork(store, stranger, None, 4, "new", toy.plugins())
    closed_one, *forks = json.loads(run("games", "--json").stdout)
    assert (closed_one["forked_at"], closed_one["successor"]) == (None, second.id)
    assert [(each["forked_at"], each["parent"], each["parent_id"]) for each in forks] == [
        (2, None, first.id),
        (4, stranger.digest, None),
    ]
    listed = " ".join(run("games").stdout.split())
    assert f"and goes on as {second.id}" in listed
    assert f"fork of {first.id} at event 2: unfinished" in listed
    assert f"fork of {stranger.digest[:10]} at event 4" in listed
    assert [each.id for each in hardwood.games(1)] == [third.id]
    assert sql(home / "games.db", "SELECT id FROM games WHERE id NOT IN (SELECT game FROM forks)") == [(first.id,)]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"period": 2**53 - 1}, "can follow period 3"),
        ({"period": 3}, "can follow period 3"),
        ({"seconds": 2**53 - 1}, "can follow period 3"),
        ({"period": 9}, "failed while reporting the game"),
    ],
)
def test_a_forged_period_is_an_error(file, change, cause):
    events, seal = opened(file.read_bytes())
    next(event for event in events if event["_type"] == "PeriodStarted" and event["period"] == 4).update(change)
    file.write_bytes(closed(events, seal))
    assert cause in run("replay", file, status=2).stderr


def test_a_score_too_large_for_the_store_is_refused(file):
    events, seal = opened(file.read_bytes())
    at = change_first(events, "ShotMade", lambda event: {"points": 2**53 - 1})
    file.write_bytes(closed([*events[:at], *[events[at - 1]] * 1100, *events[at:]], seal))
    assert "too large to store" in run("import", file, status=2).stderr
    assert hardwood.games() == []
