"""Plugins that are really installed, as dist-info folders, and found by a new process."""

import json
import os
import subprocess
import sys

import pytest

from tests.support import ROOT

HEAD = "from hardwood_core import *\nfrom hardwood_events import DiceRolled\n"
BARE = """
def step(table):
    table.ask("solo", "ready", ["yes"])
    table.end(["solo"]) if len(table.state) > 2 else table.roll(6)

BARE = Ruleset(name=NAME, title="Bare", seats=lambda options: ["solo"], begin=lambda setup: [], step=step,
    folds={DiceRolled: lambda state, event: state.extend(event.faces)}, score=lambda state: {"solo": sum(state)})

@hookimpl
def hardwood_rulesets():
    return [BARE]
"""
VARIANTS = """
@hookimpl
def hardwood_variants():
    same = lambda table: table.printed("check_injuries")(table)
    ways = {"one": same, "two": same, "askew": lambda table, extra: None}
    return [Variant(name=name, title=name, replaces={"check_injuries": way}) for name, way in ways.items()]

@hookimpl
def hardwood_coaches():
    return [Coach("first", lambda question: next(iter(question.legal)))]
"""
PLUGINS = {
    "bare": "NAME = 'bare'" + BARE,
    "rival": "NAME = 'itp'" + BARE,
    "leaky": "from tests.core.faulty.rulesets import VIEW_LEAKS as LEAKY\n"
    "hardwood_rulesets = hookimpl(lambda: [LEAKY])",
    "house": VARIANTS,
    "unimportable": "import no_such_module",
    "misspelt": "@hookimpl\ndef hardwood_ruleset(): return []",
    "unmarked": "def hardwood_rulesets(): return []",
    "halfmarked": "@hookimpl\ndef hardwood_coaches(): return []\ndef hardwod_variants(): return []",
    "listless": "@hookimpl\ndef hardwood_coaches(): return Coach('lone', print)",
}
COMMANDS = [
    "rulesets",
    "rulesets bare",
    "play bare --coach solo=first --out g.jsonl",
    "replay g.jsonl --detail",
    "replay g.jsonl --seat solo --at 3 --json",
    "verify g.jsonl",
    "import g.jsonl",
    "games",
    "rebuild",
    *(f"export g.jsonl --out o.{end}{seat}" for end in ("txt", "csv", "html", "db") for seat in ("", " --seat solo")),
    "check-ruleset bare --json",
    "play itp --with one",
]
REFUSED = ["play itp --with one --with two", "play itp --with askew", "cards new bare --out cards"]
FAULTY = "check-ruleset toy --games 1"
DRIVER = """
import json, sys
from click.testing import CliRunner
from hardwood.cli import main
results = {line: CliRunner().invoke(main, line, catch_exceptions=False) for line in sys.argv[1:]}
print(json.dumps({line: [each.exit_code, each.stdout, each.stderr] for line, each in results.items()}))
"""


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    site = tmp_path_factory.mktemp("site")
    for name, source in PLUGINS.items():
        (site / f"{name}.py").write_text(HEAD + source)
        info = site / f"{name}-1.dist-info"
        info.mkdir()
        (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {name}\nVersion: 1\n")
        (info / "entry_points.txt").write_text(f"[hardwood]\nmain = {name}\n")
    env = {**os.environ, "PYTHONPATH": f"{site}{os.pathsep}{ROOT}", "HARDWOOD_HOME": str(site / "home")}
    command = [sys.executable, "-c", DRIVER, *COMMANDS, *REFUSED, FAULTY]
    done = subprocess.run(command, cwd=site, env=env, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


@pytest.mark.parametrize(
    ("plugin", "cause"),
    [
        ("unimportable", "No module named 'no_such_module'"),
        ("misspelt", "unknown hook 'hardwood_ruleset'. The hooks are hardwood_rulesets"),
        ("unmarked", "hardwood_rulesets lacks @hookimpl"),
        ("halfmarked", "hardwod_variants is no hook. Name it hardwood_variants"),
        ("listless", "hardwood_coaches must return a list"),
        ("rival", "'itp' is taken by hardwood:itp"),
    ],
)
def test_a_faulty_plugin_is_told_why(results, plugin, cause):
    [warning] = [line for line in results["rulesets"][2].splitlines() if f"plugin {plugin}:main" in line]
    assert cause in warning


def test_the_rest_still_work_and_the_required_fields_are_enough_for_every_command(results):
    assert {line: results[line] for line in COMMANDS if results[line][0]} == {}
    assert "recorded coach makes" in " ".join(results["verify g.jsonl"][1].split())
    assert set(json.loads(results["check-ruleset bare --json"][1])["checks"].values()) == {"passed"}


def test_what_does_not_fit_is_refused_by_name(results):
    assert [results[line][0] for line in REFUSED] == [2, 2, 2]
    assert "one and two both replace check_injuries" in results[REFUSED[0]][2]
    assert "takes (table), and its own takes (table, extra)" in results[REFUSED[1]][2]


def test_check_ruleset_exits_1_on_a_fault(results):
    assert results[FAULTY][0] == 1
    assert "views at event 4 (CardDealt)" in results[FAULTY][1]
