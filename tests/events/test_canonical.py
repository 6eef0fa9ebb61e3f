import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hardwood_events.canonical import EncodingError, canonical, parse

LARGEST = 2**53 - 1
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-LARGEST, LARGEST) | st.text(max_size=6),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=3),
    max_leaves=6,
)


def test_keys_are_in_code_point_order_and_text_is_unescaped():
    value = {"😀": 1, "\uff5e": 2, "b": ["é", None], "_": True, "Z": {}}
    assert canonical(value).decode() == '{"Z":{},"_":true,"b":["é",null],"\uff5e":2,"😀":1}'


@given(VALUES)
def test_any_value_is_spelt_as_the_standard_library_spells_it_and_reads_back(value):
    spelt = canonical(value)
    assert spelt == json.dumps(value, sort_keys=True, separators=(",", ":"), ensure_ascii=False).encode()
    assert parse(spelt) == value


@pytest.mark.parametrize("value", [2.0, [1, {"a": 0.5}], LARGEST + 1, -LARGEST - 1, {1: 2}, b"x", {3}, "\ud800"])
def test_a_value_with_no_canonical_form_is_refused(value):
    with pytest.raises(EncodingError):
        canonical(value)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (b"2.9", "not a whole number"),
        (b"1e2", "not a whole number"),
        (b"NaN", "not a whole number"),
        (b"9" * 5000, "too large"),
        (b'{"a":1,"a":2}', "appears twice"),
        (b'"\xff"', "not UTF-8"),
        (b'{"a":', "not JSON"),
        (b"[" * 100_000, "nested"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_json_that_two_readers_might_read_differently_is_refused(text, cause):
    with pytest.raises(EncodingError, match=cause):
        parse(text)
