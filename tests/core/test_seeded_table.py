"""The ordinary game's table spells chance out in line, and must give what the plain one does."""

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st

from hardwood_core import RulesetError, Table
from hardwood_core.chance import Seeded
from hardwood_core.seeded_table import SeededTable
from tests import toy

ROLLS = st.tuples(st.just("roll"), st.sampled_from([1, 2, 6, 10, 100, 129, 256, 257, 1000]), st.integers(1, 3))
FLIPS = st.tuples(st.just("flip"), st.sampled_from(["small", "large"]), st.sampled_from(["", "SHOT"]))


@given(st.text(max_size=5), st.lists(ROLLS | FLIPS, max_size=60))
def test_it_gives_the_same_events_and_values_as_the_plain_table(seed, moves):
    def run(table):
        table.shuffle("small", 70)
        table.shuffle("large", 260)
        return [getattr(table, move)(*arguments) for move, *arguments in moves], table.events

    assert run(SeededTable(toy.terms(), seed)) == run(Table(toy.terms(), Seeded(seed), seed))


def test_an_empty_pile_is_the_rulesets_fault():
    table = SeededTable(toy.terms(), "7")
    table.shuffle("deck", 1)
    table.flip("deck")
    with pytest.raises(RulesetError, match="has no cards"):
        table.flip("deck")


def test_rolling_for_ever_is_stopped():
    def roll_for_ever(table):
        while True:
            table.roll(6, 2)

    with pytest.raises(RulesetError, match="has not ended"):
        toy.play(ruleset=attrs.evolve(toy.TOY, step=roll_for_ever))
