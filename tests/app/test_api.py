import re

import pytest

import hardwood
from hardwood.text import set_report
from hardwood_core import Grid, Heading
from tests.support import ROOT

PAGE = (ROOT / "docs" / "python.md").read_text("utf-8")


def test_the_examples_in_the_manual_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {}
    for example in re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL):
        exec(example, names)
    assert names["game"].id in [listing.id for listing in hardwood.games()]


def test_the_manual_names_the_whole_api():
    assert [name for name in hardwood.__all__ if f"`{name}" not in PAGE] == []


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
