"""`fork`."""

import json
import subprocess
import sys

import pytest

import hardwood
from hardwood import fork
from tests.support import run, shared

SAYS_SO = "A fork, not the original game"


@pytest.fixture
def parent():
    return hardwood.play("fastbreak", seed=7)


def flowed(text):
    return " ".join(text.split())


def test_a_box_score_in_csv_says_that_it_is_a_forks(parent, tmp_path):
    hardwood.export(fork(parent, 50, seed="new"), tmp_path / "fork.csv")
    hardwood.export(parent, tmp_path / "parent.csv")
    header, *rows = (tmp_path / "fork.csv").read_text("utf-8-sig").splitlines()
    assert header == (tmp_path / "parent.csv").read_text("utf-8-sig").splitlines()[0] + ",forked_at,parent"
    assert {tuple(row.split(",")[-2:]) for row in rows} == {("50", parent.digest)}


def test_a_fork_is_never_mistaken_for_the_original(parent, tmp_path):
    file = tmp_path / "fork.jsonl"
    made = json.loads(run("fork", parent.id, "--at", 50, "--seed", "new", "--out", file, "--json").stdout)
    assert (made["parent"], made["forked_at"], made["finished"]) == (parent.digest, 50, True)
    assert made["id"] != parent.id
    assert json.loads(run("replay", file, "--json").stdout) == made
    assert parent.summary()["parent"] is None
    assert hardwood.verify(file)
    run("export", file, "--out", tmp_path / "fork.txt")
    for text in (
        run("fork", parent.id, "--at", 50, "--seed", "new").stdout,
        run("replay", file).stdout,
        run("replay", file, "--at", 3).stdout,
        run("replay", file, "--seat", "home").stdout,
        hardwood.replay(file).box_score(),
        (tmp_path / "fork.txt").read_text(),
    ):
        assert SAYS_SO in text
    assert SAYS_SO not in parent.box_score()


def test_with_the_same_seed_it_repeats_the_original_and_says_so(parent):
    result = run("fork", parent.id, "--at", 50)
    assert "repeats the original" in result.stderr
    assert "could know what was coming" in flowed(result.stdout)


def test_an_unfinished_game_goes_on_only_as_its_one_fork():
    begun = hardwood.play("gameon", coaches={"1": "human"})
    result = run("fork", begun.id, "--at", 14, "--json")
    made = json.loads(result.stdout)
    assert f"game {begun.id} is now closed" in result.stderr
    assert (made["forked_at"], made["parent"], made["digest"], made["view"]["hand"]) == (14, None, None, [])
    assert f"goes on as game {made['id']}" in run("fork", begun.id, "--at", 14, status=2).stderr
    assert "what was coming, and every hand" in flowed(run("resume", begun.id, input="auto\n").stdout)


def test_an_unfinished_games_file_is_forked_and_resumed_only_beside_its_store(tmp_path, monkeypatch):
    begun = hardwood.play("fastbreak", coaches={"home": "human"})
    hardwood.export(begun, tmp_path / "begun.jsonl")
    assert f"hardwood resume {begun.id}" in run("resume", tmp_path / "begun.jsonl").stdout
    assert "now closed" in run("fork", tmp_path / "begun.jsonl", "--at", 2).stderr
    monkeypatch.setenv("HARDWOOD_HOME", str(tmp_path / "elsewhere"))
    for command in (["resume"], ["fork", "--at", 2]):
        assert "store where it began" in run(*command, tmp_path / "begun.jsonl", status=2).stderr


def test_a_slip_stores_nothing_and_replaces_nothing(parent, tmp_path):
    file = tmp_path / "game.jsonl"
    hardwood.export(parent, file)
    assert "can be forked at events 1 to" in run("fork", file, "--at", 0, status=2).stderr
    assert "must not replace" in run("fork", file, "--at", 5, "--out", file, status=2).stderr
    hardwood.export(parent, file, seat="home")
    assert "only a whole game" in run("fork", file, "--at", 5, status=2).stderr
    assert len(hardwood.games()) == 1


@pytest.mark.filterwarnings("ignore::hardwood.HardwoodWarning")
def test_the_independent_checker_accepts_forks(tmp_path):
    checker, files = shared("tools", "check_log.py"), []
    for ruleset in ("itp", "hoops", "fastbreak", "gameon"):
        first = fork(hardwood.play(ruleset, seed=7), 30, seed="a")
        for game in (first, fork(first, 40), fork(first, 45, seed="b")):
            files.append(tmp_path / game.id)
            hardwood.export(game, files[-1])
            assert hardwood.verify(game)
    output = subprocess.run([sys.executable, checker, *files], capture_output=True, text=True, check=False).stdout
    assert output.count(": ok") == len(files), output
