"""What each release let users store or call still works. scripts/keep_release.py makes the folders."""

import json
import shutil

import pytest

import hardwood
from scripts.keep_release import GOLDEN, public_names
from tests.support import run


@pytest.fixture(params=sorted(GOLDEN.glob("release-*")), ids=lambda folder: folder.name)
def release(request):
    return request.param


@pytest.fixture
def kept_home(release, home):
    shutil.copy(release / "games.db", home)
    shutil.copytree(release / "keys", home / "keys")


def test_the_first_release_is_kept():
    assert (GOLDEN / "release-1" / "games.db").is_file()


def test_no_public_name_is_gone(release):
    assert set((release / "public.txt").read_text("utf-8").splitlines()) - set(public_names()) == set()


@pytest.mark.usefixtures("kept_home")
def test_its_store_opens_whole_and_its_waiting_game_goes_on():
    [waiting] = [game.id for game in hardwood.games() if not game.finished]
    run("resume", waiting, input="auto\n")
    count = len(hardwood.games())
    assert f"{count} of {count} stored games verified" in run("verify", "--all", "--workers", 1).stdout
    assert "Alder" in run("verify", hardwood.games()[0].id).stdout


def test_its_league_file_and_fair_papers_give_the_stored_games(release, home, tmp_path, monkeypatch):
    run("league", "join", release / "kept.league")
    run("fair", "play", release / "exchange")
    played = {game.digest for game in hardwood.games()}
    table = json.loads(run("league", "show", "Kept", "--json").stdout)["standings"]
    shutil.copy(release / "games.db", tmp_path)
    monkeypatch.setenv("HARDWOOD_HOME", str(tmp_path))
    assert len(played) == 8
    assert played < {game.digest for game in hardwood.games()}
    assert json.loads(run("league", "show", "Kept", "--json").stdout)["standings"] == table


def test_its_game_with_a_person_verifies(release):
    assert hardwood.verify(release / "person.jsonl").people == ("1",)
    assert hardwood.verify(release / "person.jsonl")
