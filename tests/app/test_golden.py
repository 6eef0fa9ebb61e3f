"""Recorded games hold every later Hardwood, and every Python, to the same outcomes."""

import pytest

import hardwood
from scripts.make_golden_games import FOLDER, planned


@pytest.mark.parametrize("path", sorted(FOLDER.glob("*.jsonl")), ids=lambda path: path.stem)
def test_a_golden_game_still_verifies(path):
    assert hardwood.verify(path).verdict == "verified"


@pytest.mark.filterwarnings("ignore:a typed seed")
@pytest.mark.parametrize("path", planned(), ids=lambda path: path.stem)
def test_the_same_terms_and_seed_give_the_recorded_bytes(path, tmp_path):
    hardwood.export(hardwood.play(**planned()[path], store=False), tmp_path / "again.jsonl")
    assert (tmp_path / "again.jsonl").read_bytes().splitlines() == path.read_bytes().splitlines()


def test_every_built_in_ruleset_has_a_golden_game():
    built_in = {each.name for each in hardwood.rulesets() if each.step.__module__.startswith("hardwood_")}
    assert built_in <= {arguments["ruleset"] for arguments in planned().values()}
