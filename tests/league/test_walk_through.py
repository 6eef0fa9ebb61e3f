"""Every command in docs/leagues.md runs, in the home of whoever types it."""

import re
import shlex
from pathlib import Path

import pytest

from tests.league.support import at, shown
from tests.league.test_draft import table
from tests.support import ROOT, run


@pytest.mark.slow
def test_the_manuals_commands_run():
    Path("plan.toml").write_text('out = ["Fernthorpe"]')
    Path(table()).rename("rosters.csv")
    keys, page = {}, (ROOT / "docs" / "leagues.md").read_text(encoding="utf-8")
    for who, command in re.findall(r"^(\w+)\$ hardwood (.*)", page, re.MULTILINE):
        words = [sorted(Path().glob(word)) if "*" in word else [keys.get(word, word)] for word in shlex.split(command)]
        with at(who):
            printed = run(*(word for each in words for word in each)).stdout
        if command.startswith("fair key"):
            keys[f"{who.upper()}_KEY"] = printed.strip()
    assert {path.name.split("-at-")[1] for path in Path("games").iterdir()} == {"ALD.jsonl", "BRK.jsonl"}
    with at("commissioner"):
        assert shown("Autumn")["settled"] == 1
    with at("brack"):
        assert shown("Winter")["settled"] == 12
    with at("alder"):
        assert shown("Spring")["settled"] == 12
