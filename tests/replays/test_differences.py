import pytest
from hypothesis import given
from hypothesis import strategies as st

from hardwood_core import Component
from hardwood_replays.differences import differences

GUARD = {"player_id": "g", "player": "Guard", "2pt_pct": 50}
CENTER = {"player_id": "c", "player": "Center", "2pt_pct": 60}


@pytest.mark.parametrize(
    ("theirs", "ours", "words"),
    [
        ({"players": [{**GUARD, "2pt_pct": 55}]}, {"players": [GUARD]}, "Guard's 2PT PCT is 55 in A and 50 in B"),
        ([{**GUARD, "blk": 3}], [GUARD], "Guard's BLK is 3 in A and blank in B"),
        ([CENTER], [GUARD, CENTER], "Guard is in B but not in A"),
        ([CENTER, GUARD], [GUARD, CENTER], "the rows of deck are in one order in A and another in B"),
        ([{"card": 4, "shot": 1}], [{"card": 4, "shot": 9}], "deck card 4's SHOT is 1 in A and 9 in B"),
        ([1, 2], [1, 3], "deck entry 2 is 2 in A and 3 in B"),
        ({"size": "1"}, {"size": 1}, 'deck size is "1" in A and 1 in B'),
    ],
)
def test_a_difference_is_named(theirs, ours, words):
    assert differences("deck", Component(theirs), Component(ours), "A", "B") == [words]


KEYS = st.sampled_from(["player_id", "player", "card", "name", "x"])
JSON = st.recursive(
    st.sampled_from([None, True, 0, 1, "", "1"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=8,
).map(Component)


@given(JSON, JSON)
def test_only_equal_components_have_no_difference(theirs, ours):
    assert bool(differences("deck", theirs, ours)) == (theirs != ours)
