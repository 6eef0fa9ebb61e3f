"""The coach's answers on a break. The chain of return breaks is played in tests/fastbreak."""

from types import SimpleNamespace

import pytest

from hardwood_court import ERAS
from hardwood_court.breaks import coach_break


def answer(name, legal, period, clock, lead):
    view = SimpleNamespace(era=ERAS["nba-1981"], period=period, clock=clock, lead=lead)
    return coach_break(SimpleNamespace(name=name, legal=legal, view=view))


@pytest.mark.parametrize(
    ("period", "clock", "lead", "wanted"),
    [(3, 12, 5, "run"), (4, 72, 5, "run"), (4, 60, 1, "set up"), (5, 12, 1, "set up"), (4, 12, 0, "run")],
)
def test_coach_runs_back_unless_he_leads_in_the_last_minute(period, clock, lead, wanted):
    assert answer("return break", ("run", "set up"), period, clock, lead) == wanted


@pytest.mark.parametrize("legal", [("two", "three"), ("three", "two")])
def test_coach_suits_the_shooter_until_the_score_decides(legal):
    assert answer("open three", legal, 4, 72, -3) == legal[0]
    assert answer("open three", legal, 4, 60, -3) == "three"
    assert answer("open three", legal, 4, 60, -2) == "two"
