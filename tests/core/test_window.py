from collections import defaultdict

import attrs
import pytest

from hardwood_core import RulesetError
from hardwood_core.rules import Rules
from hardwood_core.window import whole_state, window_on
from tests import toy


@attrs.define
class State:
    shots: list = attrs.field(factory=lambda: [[2], [3]])
    fouls: dict = attrs.field(factory=lambda: defaultdict(int))
    out: set = attrs.field(factory=lambda: {"a"})
    turn: int = 0

    def points(self):
        return sum(shot[0] for shot in self.shots)

    def advance(self):
        self.turn += 1


def test_the_default_view_reads_like_the_state_and_follows_it():
    state = State()
    view = window_on(state)
    state.shots.append([1])
    assert (view.points(), view.shots[-1], view.out | {"b"}, view.fouls["x"]) == (6, [1], {"a", "b"}, 0)
    assert dict(view.fouls) == state.fouls == {}


@pytest.mark.parametrize(
    "write", ["view.turn = 1", "view.advance()", "view.shots[0].append(1)", "view.fouls['x'] = 1", "view.out.clear()"]
)
def test_nothing_is_changed_through_the_default_view(write):
    state = State()
    with pytest.raises(AttributeError, match="read-only"):
        exec(write, {"view": window_on(state)})
    assert state == State()


def test_a_game_with_secrets_may_not_use_the_default_view():
    with pytest.raises(RulesetError, match="needs a view"):
        Rules(attrs.evolve(toy.TOY, hidden=True, view=whole_state))
