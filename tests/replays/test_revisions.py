"""A rule changes under a new revision, and earlier games still verify."""

import attrs
import pytest

from hardwood_core import Coach, engine
from hardwood_core.plugins import Plugins
from hardwood_core.terms import agree_terms
from hardwood_replays import Record, audit
from tests import toy


def _step_with_a_free_point(table):
    if table.state.rounds < table.options["rounds"]:
        table.emit(toy.Scored("1", 1))
    toy.step(table)


def _bonus_alone(table, seat, call):
    table.emit(toy.Scored(seat, table.options["bonus"]))


STEADY = Coach("steady", lambda question: "card")
FIRST = {"rulesets": toy.TOY, "variants": toy.BONUS, "coaches": STEADY}
SECOND = {
    "rulesets": attrs.evolve(toy.TOY, revision=2, step=_step_with_a_free_point),
    "variants": attrs.evolve(toy.BONUS, revision=2, replaces={"score_call": _bonus_alone}),
    "coaches": Coach("steady", lambda question: "die", revision=2),
}


def release(**changed):
    plugins = Plugins()
    plugins.register("toy", lambda: toy.plugin(**{**{kind: [each] for kind, each in FIRST.items()}, **changed}))
    assert not plugins.problems
    return plugins


def play(plugins):
    rules = plugins.rules("toy", [("bonus", None)])
    return Record.of(engine.play(agree_terms(plugins, rules, "7", coaches={"1": "steady"})[0], "7"))


EARLIER = play(release())


@pytest.mark.parametrize("kind", FIRST)
def test_earlier_and_later_games_verify_each_by_its_own_revision(kind):
    both = release(**{kind: [FIRST[kind], SECOND[kind]]})
    later = play(both)
    assert later.lines[1:] != EARLIER.lines[1:]
    for record in (EARLIER, later):
        verdict = audit(record, both)
        assert (verdict.verdict, verdict.coachless) == ("verified", ())


@pytest.mark.parametrize("kind", FIRST)
def test_the_same_change_without_a_new_revision_would_refute_the_earlier_game(kind):
    assert audit(EARLIER, release(**{kind: [attrs.evolve(SECOND[kind], revision=1)]})).verdict == "refuted"


@pytest.mark.parametrize("kind", ["rulesets", "variants"])
def test_with_the_old_rules_gone_it_is_incomplete(kind):
    verdict = audit(EARLIER, release(**{kind: [SECOND[kind]]}))
    assert verdict.verdict == "incomplete"
    assert f"revision 1 of the {kind[:-1]}" in verdict.reason
    assert "every die and card is the one that the seed gives" in verdict.checked


def test_with_the_old_coach_gone_its_decisions_are_only_legal_and_a_plan_is_incomplete():
    plugins = release(coaches=[SECOND["coaches"]])
    verdict = audit(EARLIER, plugins)
    assert (verdict.verdict, verdict.coachless) == ("verified", ("1",))
    planned = [EARLIER.lines[0].replace(b'"steady","plan":null', b'"steady","plan":"deck"'), *EARLIER.lines[1:]]
    assert audit(Record(planned, EARLIER.components), plugins).verdict == "incomplete"
