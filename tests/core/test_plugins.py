import attrs
import pytest

from hardwood_core import Coach, NotInstalled, hookimpl
from hardwood_core.plugins import Plugins, installed
from tests import toy


class Misspelt:
    @hookimpl
    def hardwood_ruleset(self):
        return []


@pytest.mark.parametrize(
    ("load", "cause"),
    [
        (lambda: __import__("no_such_module"), "ModuleNotFoundError"),
        (Misspelt, "unknown hook 'hardwood_ruleset'"),
        (object, "no function marked"),
        (lambda: toy.plugin(["toy"]), "is not a Ruleset"),
        (lambda: toy.plugin(coaches=[Coach("auto", print)]), "'auto' is taken by hardwood"),
    ],
)
def test_a_faulty_plugin_is_told_why_and_the_next_still_loads(load, cause):
    plugins = Plugins()
    plugins.register("faulty", load)
    plugins.register("toy", lambda: toy.plugin([toy.TOY]))
    [problem] = plugins.problems
    assert "faulty" in problem
    assert cause in problem
    assert plugins.rulesets.newest() == [toy.TOY]


def test_a_taken_name_stays_with_its_owner():
    plugins = toy.plugins()
    plugins.register("rival", lambda: toy.plugin([attrs.evolve(toy.TOY, revision=2)]))
    assert "'toy' is taken by toy" in plugins.problems[0]
    assert plugins.rulesets.get("toy") is toy.TOY


def test_each_hook_is_its_own_namespace():
    plugins = toy.plugins()
    plugins.register("other", lambda: toy.plugin(coaches=[Coach("toy", print, rulesets=("chess",))]))
    assert not plugins.problems
    with pytest.raises(NotInstalled, match="plays only chess"):
        plugins.coach("toy", toy.TOY)


def test_the_newest_revision_is_the_default_and_older_ones_stay():
    plugins = Plugins()
    plugins.register("toy", lambda: toy.plugin([attrs.evolve(toy.TOY, revision=2), toy.TOY]))
    assert [plugins.rules("toy", revision=wanted).ruleset.revision for wanted in (None, 1)] == [2, 1]
    with pytest.raises(NotInstalled, match="revision 3"):
        plugins.rules("toy", revision=3)


def test_the_built_in_game_is_found_by_entry_point():
    assert installed().rulesets.get("itp").name == "itp"
    assert len(installed().rulesets.newest()) >= 4
    assert not installed().problems


def test_a_deferred_plugin_loads_only_when_wanted_and_keeps_its_name():
    loaded, plugins = [], Plugins()
    plugins.defer("toy", "first", lambda: loaded.append("toy") or toy.plugin([toy.TOY]))
    plugins.defer("bonus", "second", lambda: loaded.append("bonus") or toy.plugin(variants=[toy.BONUS]))
    assert (plugins.coaches.get("random").name, loaded) == ("random", [])
    plugins.register("rival", lambda: toy.plugin([attrs.evolve(toy.TOY)]))
    assert (plugins.rulesets.get("toy"), loaded) == (toy.TOY, ["toy"])
    assert "taken by first" in plugins.problems[0]
    assert (plugins.variants.newest(), loaded) == ([toy.BONUS], ["toy", "bonus"])
