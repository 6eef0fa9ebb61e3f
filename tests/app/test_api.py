import json
import re

import attrs
import pytest

import hardwood
from hardwood.text import set_report
from hardwood_core import Grid, Heading
from tests.support import ROOT, run

PAGE = (ROOT / "docs" / "python.md").read_text("utf-8")


def test_the_examples_in_the_manual_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {}
    for example in re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL):
        exec(example, names)
    assert names["game"].id in [listing.id for listing in hardwood.games()]


def test_the_manual_names_the_whole_api():
    assert [name for name in hardwood.__all__ if f"`{name}" not in PAGE] == []


def test_the_manual_names_every_attribute_that_a_result_shows():
    game, results = hardwood.play("fastbreak", seed=7), hardwood.season("itp", games=2, workers=1, store=False)
    [run_], totals = results.runs, results.totals
    shown = [game, *hardwood.games(), hardwood.verify(game), hardwood.explain(game, 30), game.play_by_play()[0]]
    shown += [results, run_, totals, results.scorelines, totals.teams["ALD"], run_.standings["ALD"]]
    shown += [next(iter(totals.players.values()))]
    named = set(re.findall(r"[`.](\w+)", PAGE))
    assert [(each, name) for each in shown for name in dir(each) if name[0] != "_" and name not in named] == []


def test_python_and_json_give_the_same_listing_and_explanation():
    game = hardwood.play("fastbreak", seed=7)
    for value, command in [(hardwood.games()[0], ["games"]), (hardwood.explain(game, 30), ["explain", game.id, 30])]:
        assert json.dumps(attrs.asdict(value)) in run(*command, "--json").stdout


def test_verify_holds_a_game_against_the_leagues_cards():
    assert hardwood.verify(hardwood.play("itp", season="fictional", seed=7), season="fictional")
    verdict = hardwood.verify(hardwood.play("itp", seed=7), season="fictional")  # played with the fitted cards
    assert (verdict.verdict, verdict.event) == ("refuted", 1)


def test_a_game_that_is_not_stored_touches_no_folder(home):
    game = hardwood.play("itp", seed="x", store=False)
    assert (game.id, game.seed, game.finished) == (None, "x", True)
    assert hardwood.verify(game)
    assert not (home / "games.db").exists()


def test_bad_arguments_are_input_errors():
    with pytest.raises(hardwood.NotInstalled, match="no variant 'house'"):
        hardwood.play("itp", variants="house")
    with pytest.raises(hardwood.InputError, match="not -1"):
        hardwood.games(-1)


def test_a_report_spells_out_what_a_terminal_would_obey():
    name = "\x1b[2J\r\n\x9b\u202e"
    text = set_report([Heading(name), Grid([name, "Pts"], [[name, 2]]), name])
    assert text.count(r"\x1b[2J\r\n\x9b\u202e") == 4
