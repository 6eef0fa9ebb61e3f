"""JUMP BALL (I23 to I25)."""

import pytest

from hardwood_court import PG, C
from hardwood_events.basketball import BallReceived, JumpBallWon
from hardwood_itp.jump_ball import jump_ball
from hardwood_itp.testing import card, itp_table, spread
from tests.itp.support import MAKE, credited, played, sections


def jump(away, home, *lines, **setting):
    flips = [spread(jump_ball=line) for line in lines]
    return itp_table(offense={C: card(orb=away)}, defense={C: card(orb=home)}, flips=flips, **setting)


@pytest.mark.parametrize(("away", "home", "winner"), [(13, 12, "away"), (12, 13, "home")])
def test_higher_orb_wins_a_bare_position(away, home, winner):
    assert jump_ball(jump(away, home, "F")) == winner


def test_best_rated_man_jumps_and_not_the_tallest():
    table = itp_table(
        offense={PG: card(orb=15, height="5'9")}, defense={C: card(orb=14, height="7'4")}, flips=[spread()]
    )
    assert jump_ball(table) == "away"


@pytest.mark.parametrize(
    ("away", "home", "line", "winner"),
    [(12, 15, "G +4", "away"), (12, 15, "G +2", "home"), (15, 12, "G +4", "home"), (15, 12, "G +2", "away")],
)
def test_bonus_goes_to_the_lower_jumper(away, home, line, winner):
    assert jump_ball(jump(away, home, line)) == winner


@pytest.mark.parametrize("neutral", [False, True])
@pytest.mark.parametrize(
    ("away", "home", "line"), [(12, 12, "G"), (12, 12, "G +5"), (12, 15, "G +3"), (15, 12, "G +3")]
)
def test_level_jumpers_go_to_the_home_team(away, home, line, neutral):
    assert jump_ball(jump(away, home, line, options={"neutral": neutral})) == "home"


@pytest.mark.parametrize(("away", "home", "side"), [(12, 12, "away"), (12, 20, "away"), (20, 12, "home")])
def test_tip_out_of_bounds_goes_to_the_listed_team(away, home, side):
    table = jump(away, home, f"OB:{side}")
    assert jump_ball(table) == side
    assert table.last(JumpBallWon).how == "out of bounds"


def test_rejump_flips_again():
    table = jump(12, 12, "REJUMP", "REJUMP", "OB:AWAY")
    assert jump_ball(table) == "away"
    assert sections(table) == ["JUMP BALL"] * 3


def test_jump_decides_only_the_team_and_a_pass_to_follows():
    table = played(spread(jump_ball="C"), spread(pass_to="G"), MAKE, steps=2, tipped_off=False)
    assert sections(table) == ["", "JUMP BALL", "PASS TO", "SHOT"]
    assert credited(table, BallReceived) == ["home g"]
