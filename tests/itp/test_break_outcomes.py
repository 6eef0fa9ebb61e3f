"""Every outcome of the court's fast break is played, those that only a variant gives included."""

import pytest

from hardwood_core import Variant
from hardwood_court import breaks
from hardwood_itp.testing import spread
from tests.itp.support import MAKE, man, played


@pytest.mark.parametrize(
    ("outcome", "flips", "whose", "line", "ball"),
    [
        (lambda own, other: breaks.NoBreak(), [], "home g", {"fga": 0}, "home"),
        (lambda own, other: breaks.Shot(own[1], 3, own[4]), [MAKE], "home c", {"ast": 1}, "away"),
        (lambda own, other: breaks.Shot(own[1], 3), [MAKE], "home g", {"fg3": 1}, "away"),
        (lambda own, other: breaks.GreatPass(own[1]), [spread()], "home c", {"pts": 2}, "away"),
        (lambda own, other: breaks.Basket(own[1]), [], "home g", {"pts": 2}, "away"),
        (lambda own, other: breaks.BasketAndFoul(own[1], other[4]), [MAKE], "home g", {"pts": 3}, "away"),
        (lambda own, other: breaks.BasketAndFoul(own[1]), [spread(), MAKE], "away g", {"pf": 1}, "away"),
        (lambda own, other: breaks.MissedTwo(own[1]), [spread()], "home g", {"fga": 1, "fg": 0}, "away"),
        (lambda own, other: breaks.ShootingFoul(own[1], other[4]), [MAKE] * 2, "home g", {"ft": 2, "fga": 0}, "away"),
        (lambda own, other: breaks.OffensiveFoul(own[1]), [], "home g", {"pf": 1, "tov": 1}, "away"),
        (lambda own, other: breaks.Turnover(own[1], other[4]), [], "away c", {"stl": 1}, "away"),
    ],
)
def test_outcome_reaches_the_box_score(outcome, flips, whose, line, ball):
    def fast_break(table, runner, after_steal):
        return outcome(table.state.offense.floor, table.state.defense.floor)

    variant = Variant(name="scripted", title="Scripted", replaces={"fast_break": fast_break})
    table = played(spread(pass_stop="STEAL (1)", fb="G (1)"), *flips, variants=[variant])
    assert {stat: getattr(man(table, whose), stat) for stat in line} == line
    assert table.state.offense.side == ball
