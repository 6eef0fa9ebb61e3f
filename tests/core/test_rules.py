import attrs
import pytest

from hardwood_core import InputError, Option, RulesetError
from hardwood_core.rules import Rules
from hardwood_events import Event, event
from tests import toy


@event("toy")
class Scored(Event):
    """It has the name of one of Toy's."""


def test_a_variant_replaces_a_resolver_and_brings_options_events_and_state():
    played = toy.play(variants=[toy.BONUS], bonus="3")
    assert played.board.state.score == {seat: points + 18 for seat, points in toy.play().board.state.score.items()}
    assert played.board.variant_states["bonus"]["given"] == 36
    assert played.events[0].options == {"seats": 2, "rounds": 6, "bonus": 3}
    assert [variant.name for variant in played.events[0].variants] == ["bonus"]


@pytest.mark.parametrize(
    ("changes", "error", "cause"),
    [
        ({"replaces": {"dunk": print}}, InputError, "has no resolver dunk"),
        ({}, InputError, "bonus and other both replace score_call"),
        ({"replaces": {}}, InputError, "that name is taken"),
        ({"replaces": {}, "options": [], "folds": {Scored: None}}, RulesetError, "two events named toy.Scored"),
    ],
)
def test_a_variant_that_does_not_fit_is_refused(changes, error, cause):
    with pytest.raises(error, match=cause):
        Rules(toy.TOY, [toy.BONUS, attrs.evolve(toy.BONUS, name="other", **changes)])


@pytest.mark.parametrize(
    ("default", "given", "value"), [(True, "Off", False), (False, True, True), (2, " 8", 8), ("", "É", "É")]
)
def test_an_option_is_read_as_its_defaults_type(default, given, value):
    assert repr(Option("x", default, "").read(given)) == repr(value)


@pytest.mark.parametrize(
    ("default", "given"), [(True, "maybe"), (2, "2.9"), (2, True), (2, "-1"), (2, "1001"), ("", 3), ("", "\udcff")]
)
def test_a_bad_value_is_told_what_is_allowed(default, given):
    with pytest.raises(InputError, match="the option x takes"):
        Option("x", default, "").read(given)


def test_a_choice_ignores_case_and_a_slip_gets_the_nearest():
    option = Option("pace", "slow", "", choices=("slow", "fast"))
    assert option.read("FAST") == "fast"
    with pytest.raises(InputError, match="Nearest: fast"):
        option.read("fats")


def test_an_unknown_option_or_seat_gets_the_names_that_exist():
    with pytest.raises(InputError, match="Nearest: rounds"):
        toy.terms(round=3)
    with pytest.raises(InputError, match="Choose from: 1, 2"):
        toy.terms(coaches={"3": "auto"})
