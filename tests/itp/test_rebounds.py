"""REBOUND and putbacks (I18, I38, I44, I45, I53 to I57, I60)."""

import pytest

from hardwood_court import PF, PG, C
from hardwood_events.basketball import JumpBallWon, ReboundTaken, ShotAttempted, ShotBlocked, ShotMade, TeamRebounded
from hardwood_itp import Miss
from hardwood_itp.rebounds import rebound
from hardwood_itp.testing import card, itp_table, spread
from tests.itp.support import MAKE, MISS, NOBODY_OPEN, after_a_miss, credited, man, played, sections


def rebounder(line, free_throw=False, **setting):
    table = itp_table(flips=[spread(rebound=line)], **setting)
    rebound(table, Miss(table.state.offense.floor[PG], free_throw=free_throw))
    [name] = credited(table, ReboundTaken)
    return name


@pytest.mark.parametrize(
    ("line", "player"),
    [
        ("OFF C (6) or DEF PF", "away c"),
        ("OFF C (7) or DEF PF", "home pf"),
        ("DEF C (14) or OFF PF", "home c"),
        ("DEF C (15) or OFF PF", "away pf"),
        ("DEF C (15) or PF", "away pf"),
        ("DEFENSIVE C (14) or PF", "home c"),
        ("DEFENSIVE C (15) or PF", "home pf"),
    ],
)
def test_first_listed_rebounds_if_his_rating_reaches_the_number(line, player):
    centers = {C: card(orb=6, drb=14)}
    assert rebounder(line, offense=centers, defense=centers) == player


def test_high_between_reads_orb_for_the_offense_and_drb_for_the_defense():
    pair = {PF: card(orb=5, drb=20), C: card(orb=6, drb=8)}
    assert rebounder("DEF G (11) or OFF HIGH PF/C", offense=pair) == "away c"
    assert rebounder("OFF G (11) or DEF HIGH C/PF", defense=pair) == "home pf"


def test_high_between_breaks_ties_by_the_sum_and_then_by_the_first_listed():
    assert rebounder("DEFENSIVE G (11) or HIGH PF/C", defense={C: card(orb=11)}) == "home c"
    assert rebounder("DEFENSIVE G (11) or HIGH C/PF") == "home c"


def test_missed_free_throw_adds_ten_to_drb_and_nothing_to_orb():
    assert rebounder("DEF C (20) or OFF PF", free_throw=True) == "home c"
    assert rebounder("DEF C (21) or OFF PF", free_throw=True) == "away pf"
    assert rebounder("OFF C (10) or DEF PF", free_throw=True) == "away c"
    assert rebounder("OFF C (11) or DEF PF", free_throw=True) == "home pf"


def test_home_position_has_the_usual_follow_up_at_either_end():
    putback = after_a_miss(spread(rebound="HOME F"), MAKE, ball="home")
    assert putback.all(ReboundTaken) == [ReboundTaken("home", "f", True)]
    assert putback.last(ShotAttempted).kind == "putback"
    run = after_a_miss(spread(rebound="HOME F", fb="G (1)"), spread(), MAKE)
    assert run.all(ReboundTaken) == [ReboundTaken("home", "f", False)]
    assert run.last(ShotAttempted).kind == "fast break"


def test_home_position_on_a_neutral_floor_is_a_jump_ball():
    table = after_a_miss(spread(rebound="HOME F"), spread(jump_ball="OB:AWAY"), options={"neutral": True})
    assert table.all(TeamRebounded) == [TeamRebounded("away", "jump ball")]


def test_home_position_on_a_neutral_college_floor_goes_by_the_arrow():
    table = after_a_miss(spread(rebound="HOME F"), options={"neutral": True, "era": "ncaa-men"})
    assert table.all(JumpBallWon) == [JumpBallWon("home", "arrow")]


@pytest.mark.parametrize(
    ("line", "side", "how"),
    [
        ("OFF OB", "away", "out of bounds"),
        ("DEF OB", "home", "out of bounds"),
        ("JUMP BALL (V)", "away", "jump ball"),
        ("JUMP BALL (H)", "home", "jump ball"),
    ],
)
def test_team_rebound_has_no_putback_or_break_and_resets_the_count(line, side, how):
    table = after_a_miss(spread(rebound=line, fb="PG (1)"))
    assert table.all(TeamRebounded) == [TeamRebounded(side, how)]
    assert (table.state.offense.side, table.state.readings) == (side, 0)


def test_college_held_balls_alternate_by_the_arrow():
    held = spread(rebound="JUMP BALL (V)")
    table = after_a_miss(held, spread(), MISS, spread(rebound="JUMP BALL (H)"), steps=2, options={"era": "ncaa-men"})
    assert [event.side for event in table.all(TeamRebounded)] == ["home", "away"]


@pytest.mark.parametrize(("number", "after", "points"), [(64, [], 2), (65, [spread()], 0)])
def test_example_of_jordans_putback(number, after, points):
    jordan = card(oreb_2pt="1-31", oreb_to="32-40", oreb_2pt_pct=64)
    board = spread(rebound="OFF PG", off_reb_number=31, action_number=40, fastbreak_number=40)
    table = after_a_miss(board, spread(shot_number=number), *after, offense={PG: jordan})
    assert sections(table)[:4] == ["PASS TO", "SHOT", "REB", "SHOT"]
    assert (man(table, "away pg").pts, table.state.clock) == (points, 708)


def test_blank_putback_percentage_is_the_regular_one():
    table = after_a_miss(spread(rebound="OFF C"), spread(shot_number=58), offense={C: card(reg_2pt_pct=58)})
    assert credited(table, ShotMade) == ["away c"]


def test_putback_can_be_stopped_by_the_same_slot():
    table = after_a_miss(spread(rebound="OFF C"), spread(shot_stop="BLOCKED (10)"), spread())
    assert credited(table, ShotBlocked) == ["home c"]


def test_no_putback_follows_a_block():
    table = played(spread(), spread(shot_stop="BLOCKED (1)"), spread(rebound="OFF C"))
    assert table.events[-1] == ReboundTaken("away", "c", True)


def test_missed_free_throw_can_be_put_back():
    table = played(spread(), spread(), MAKE, MISS, spread(rebound="OFF C"), MAKE, offense={PG: card(reg_f2="1-40")})
    assert table.state.teams["away"].score == 3


def test_pass_in_the_oreb_column_starts_a_new_count():
    table = played(NOBODY_OPEN, spread(), MISS, spread(rebound="OFF C"), steps=2, offense={C: card(oreb_pass="1-40")})
    assert (table.state.offense.side, table.state.readings) == ("away", 0)
