"""Which variants `hardwood rulesets NAME` offers."""

import json

import attrs

from hardwood_core import Option
from hardwood_core.plugins import Plugins
from tests import toy
from tests.support import run


def test_a_variant_that_cannot_be_turned_on_is_not_offered(monkeypatch):
    unfit = [
        attrs.evolve(toy.BONUS, name="clash", options=[Option(toy.TOY.options[0].name, 1, "Taken")]),
        attrs.evolve(toy.BONUS, name="misfit", replaces={"score_call": lambda: None}),
        attrs.evolve(toy.BONUS, name="foreign", replaces={"fast_break": lambda table: None}),
    ]
    plugins = Plugins()
    plugins.register("toy", lambda: toy.plugin([toy.TOY], [toy.BONUS, *unfit]))
    monkeypatch.setattr("hardwood.cli.rulesets.installed", lambda: plugins)
    assert len(plugins.variants.newest()) == 4
    assert json.loads(run("rulesets", "toy", "--json").stdout)["variants"] == ["bonus"]
    assert run("rulesets", "toy").stdout.count("--with") == 1
