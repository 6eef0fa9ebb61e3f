"""FASTBREAK (I38, I44, I45, I58, I59)."""

import pytest

from hardwood_court import PG, SG
from hardwood_events.basketball import FastBreakStarted, ShotBlocked, ShotMade, TurnoverCommitted
from hardwood_itp.fast_break import check_for_break
from hardwood_itp.state import FAC
from hardwood_itp.testing import card, itp_table, spread, team_card
from tests.itp.support import MAKE, MISS, after_a_miss, credited, played, sections


def runs(line, after_steal=False, **setting):
    """The offense has just won the ball, on a spread with this FB line."""
    table = itp_table(flips=[spread(fb=line), spread(), MAKE], **setting)
    table.flip(FAC, "REB")
    check_for_break(table, after_steal)
    return bool(table.all(FastBreakStarted))


def test_fb_must_reach_the_number():
    assert [runs(line) for line in ("G (10)", "G (11)", "")] == [True, False, False]


@pytest.mark.parametrize("modifier", [1, -2])
def test_defending_teams_modifier_is_added_to_the_runner(modifier):
    teams = {"defense_team": team_card(fb=modifier), "offense_team": team_card(fb=9)}
    assert [runs(f"G ({10 + modifier + over})", **teams) for over in (0, 1)] == [True, False]


def test_stl_only_needs_a_steal():
    assert [runs("G (1) STL ONLY", after_steal) for after_steal in (True, False)] == [True, False]


@pytest.mark.parametrize("line", ["X CHART", "G (1) X CHART"])
def test_x_chart_result_is_no_break_while_the_chart_is_off(line):
    assert not runs(line, after_steal=True)


def test_example_of_jordan_turning_it_over_on_the_break():
    jordan = card(fb=15, fb_2pt="1-27", fb_to="28-30", fb_ast="31-40")
    table = after_a_miss(spread(fb="PG (11)"), spread(fastbreak_number=28), defense={PG: jordan})
    assert sections(table) == ["PASS TO", "SHOT", "REB", "FASTBREAK"]
    assert credited(table, TurnoverCommitted) == ["home pg"]


def test_steal_reads_the_pass_to_spread_and_the_break_is_untimed_with_its_own_percentage():
    steal = spread(pass_stop="STEAL (1)", fb="G (1) STL ONLY")
    table = played(steal, spread(), spread(shot_number=70), defense={SG: card(fb_2pt_pct=70)})
    assert credited(table, ShotMade) == ["home g"]
    assert table.state.clock == 708


def test_break_can_be_stopped_by_the_same_slot():
    table = after_a_miss(spread(fb="G (1)"), spread(), spread(shot_stop="BLOCKED (10)"), spread())
    assert credited(table, ShotBlocked) == ["away g"]


def test_defensive_rebound_of_a_block_can_start_a_break():
    table = played(spread(), spread(shot_stop="BLOCKED (1)"), spread(fb="G (1)"), spread(), MAKE)
    assert credited(table, FastBreakStarted) == ["home g"]


def test_no_break_follows_a_missed_free_throw():
    table = played(spread(), spread(), MAKE, MISS, spread(fb="G (1)"), offense={PG: card(reg_f2="1-40")})
    assert not table.all(FastBreakStarted)


def test_pass_in_the_fb_column_starts_a_new_count():
    table = after_a_miss(spread(fb="G (1)"), spread(), defense={SG: card(fb_pass="1-40")})
    assert (table.state.offense.side, table.state.readings) == ("home", 0)
