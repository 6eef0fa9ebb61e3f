"""One event of a real game is changed, dropped or added, and the seal recomputed."""

import copy
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import hardwood
from hardwood.disputes.brief import Brief
from hardwood.disputes.case import hear
from hardwood_replays import Record
from tests.replays.forging import opened, spell


@cache
def true_game(ruleset):
    record = hardwood.play(ruleset, seed=7, store=False)._record
    return record, opened(record.data + b"{}")[0]


def altered(draw, value):
    if isinstance(value, dict | list) and value:
        changed = copy.copy(value)
        key = draw(st.sampled_from([*value] if isinstance(value, dict) else range(len(value))))
        changed[key] = altered(draw, value[key])
        return changed
    near = [value + 1, value - 1] if type(value) is int else []
    others = [*near, "home", "away", "1", "2", True, False, None, 0, [], "\x1b[2J"]
    return draw(st.sampled_from([each for each in others if spell(each) != spell(value)]))


@pytest.mark.filterwarnings("ignore:a typed seed")
@pytest.mark.parametrize("ruleset", ["itp", "hoops", "fastbreak", "gameon"])
@settings(max_examples=15)
@given(data=st.data())
def test_tampering_is_refuted_at_its_event_and_told_in_words(ruleset, data):
    record, events = true_game(ruleset)
    kind = data.draw(st.sampled_from(sorted({event["_type"] for event in events[1:]})))
    at = data.draw(st.sampled_from([n for n, event in enumerate(events) if event["_type"] == kind]))
    lines, how = [*record.lines], data.draw(st.sampled_from(["change", "change", "drop", "add"]))
    if how == "add":
        lines.insert(at, data.draw(st.sampled_from(record.lines[1:-1])))
    elif how == "drop" and kind != "SeedRevealed":
        del lines[at]
    else:
        fields = {name: value for name, value in events[at].items() if name != "_type"}
        lines[at] = spell({**altered(data.draw, fields or {"note": 1}), "_type": kind}) + b"\n"
    first = next(n for n, (line, true) in enumerate(zip(lines, record.lines, strict=False), 1) if line != true)
    forged = Record(lines, record.components)
    brief = Brief.of(hear("forged", forged), forged)
    assert (brief.case.verdict.verdict, brief.case.verdict.event) == ("refuted", first)
    assert brief.log_says
    assert brief.log_says != brief.rules_give
