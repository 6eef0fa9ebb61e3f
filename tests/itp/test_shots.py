"""SHOT: stops, shot numbers and the home-road factor (I11 to I13, I39 to I45, I65)."""

import pytest

from hardwood_court import PG, C
from hardwood_events.basketball import BasketAssisted, FreeThrowTaken, ShotBlocked, ShotMade, ShotMissed
from hardwood_itp import Miss
from hardwood_itp.shots import take_shot
from hardwood_itp.testing import card, itp_table, spread, team_card
from tests.itp.support import MAKE, MISS, credited, man, played, sections

GUNNER = {PG: card(reg_3pt="1-40")}


def goes_in(points, flip, **setting):
    table = itp_table(flips=[flip], **setting)
    shooter = table.state.offense.floor[PG]
    column = shooter.card.regular
    result = take_shot(table, shooter, column.two if points == 2 else column.three)
    assert isinstance(result, Miss) != bool(table.all(ShotMade))
    return result is None


@pytest.mark.parametrize(("points", "percentage"), [(2, 50), (3, 30)])
def test_percentage_must_reach_the_shot_number(points, percentage):
    assert goes_in(points, spread(shot_number=percentage))
    assert not goes_in(points, spread(shot_number=percentage + 1))


def test_basket_scores_and_gives_up_the_ball():
    table = played(spread(), MAKE)
    assert (table.state.teams["away"].score, table.state.offense.side) == (2, "home")


@pytest.mark.parametrize("modifier", [-4, 3])
def test_three_point_defense_is_added_to_threes_alone(modifier):
    teams = {"defense_team": team_card(three_point_defense=modifier), "offense_team": team_card(three_point_defense=9)}
    assert [goes_in(3, spread(shot_number=30 + modifier + over), **teams) for over in (0, 1)] == [True, False]
    assert [goes_in(2, spread(shot_number=50 + over), **teams) for over in (0, 1)] == [True, False]


def test_adjusted_three_stays_between_never_and_always():
    assert not goes_in(3, MAKE, defense_team=team_card(three_point_defense=-50))
    assert goes_in(3, MISS, offense={PG: card(reg_3pt_pct=90)}, defense_team=team_card(three_point_defense=50))


@pytest.mark.parametrize("kind", ["MISSED", "BLOCKED"])
def test_stop_comes_before_the_shot_number(kind):
    assert not goes_in(2, spread(shot_number=1, shot_stop=f"{kind} (10)"))
    assert goes_in(2, spread(shot_number=1, shot_stop=f"{kind} (11)"))


def test_missed_reads_def_and_blocked_reads_blk():
    stopper = {PG: card(defense=12, blk=0)}
    assert not goes_in(2, spread(shot_stop="MISSED (12)"), defense=stopper)
    assert goes_in(2, spread(shot_stop="BLOCKED (1)"), defense=stopper)


def test_block_goes_to_the_printed_position_and_is_an_attempt():
    table = played(spread(), spread(shot_stop="BLOCKED C (15)"), spread(), defense={C: card(blk=15)})
    assert credited(table, ShotBlocked) == ["home c"]
    assert table.last(ShotMissed).blocked
    assert man(table, "away pg").fga == 1


@pytest.mark.parametrize("stop", ["MISSED (1)", "BLOCKED (1)", "F(2) (1)"])
def test_three_ignores_ordinary_stops(stop):
    assert goes_in(3, spread(shot_number=1, shot_stop=stop))


@pytest.mark.parametrize(("stop", "good"), [("MISSED (1)", False), ("BLOCKED (1)", False), ("F(2) (1)", True)])
def test_option_lets_missed_and_blocked_stop_a_three(stop, good):
    assert goes_in(3, spread(shot_number=1, shot_stop=stop), options={"stops_on_threes": True}) == good


def test_fd_must_reach_the_number_to_draw_a_foul():
    assert not played(spread(), spread(shot_stop="F(2) (11)")).all(FreeThrowTaken)


@pytest.mark.parametrize("stop", ["F(2) (10)", "F(2) (10) 3PT"])
def test_fouled_miss_is_two_shots_and_no_attempt(stop):
    table = played(spread(), spread(shot_stop=stop, shot_number=51), spread(shot_number=1), MAKE, MAKE)
    shooter = man(table, "away pg")
    assert (shooter.fga, shooter.fta, shooter.pts) == (0, 2, 2)


def test_basket_and_foul_keeps_the_shot_number_and_assist_of_the_shot_spread():
    shot = spread(shot_stop="F(2) (10)", shot_number=50, assist_regular="G (1)")
    table = played(spread(), shot, spread(shot_number=100, assist_regular="C (1)"), MAKE)
    assert sections(table) == ["PASS TO", "SHOT", "WHO?", "FREE THROW"]
    assert credited(table, BasketAssisted) == ["away g"]
    assert man(table, "away pg").pts == 3


@pytest.mark.parametrize(("number", "shots", "points"), [(30, 1, 4), (31, 3, 3)])
def test_marked_foul_on_a_three_gives_one_shot_or_three(number, shots, points):
    shot = spread(shot_stop="F(2) (10) 3PT", shot_number=number)
    table = played(spread(), shot, spread(), *[MAKE] * shots, offense=GUNNER)
    assert man(table, "away pg").pts == points


@pytest.mark.parametrize(("hrf", "changed"), [(3, True), (2, False)])
def test_home_road_mark_needs_the_teams_hrf(hrf, changed):
    team = team_card(hrf=hrf)
    assert goes_in(2, spread(shot_number=99, hrf="HOME (3)"), ball="home", offense_team=team) == changed
    assert goes_in(2, spread(shot_number=2, hrf="AWAY (3)"), ball="away", offense_team=team) != changed


def test_home_road_mark_is_for_its_own_side():
    teams = {"offense_team": team_card(hrf=9), "defense_team": team_card(hrf=9)}
    assert not goes_in(2, spread(shot_number=99, hrf="HOME (3)"), ball="away", **teams)
    assert goes_in(2, spread(shot_number=2, hrf="AWAY (3)"), ball="home", **teams)


def test_stops_apply_to_a_changed_shot_number():
    flip = spread(shot_number=99, hrf="HOME (3)", shot_stop="MISSED (1)")
    assert not goes_in(2, flip, ball="home", offense_team=team_card(hrf=9))


@pytest.mark.parametrize("options", [{"neutral": True}, {"hrf": False}])
def test_home_road_factor_is_off_on_a_neutral_floor_or_by_option(options):
    flip = spread(shot_number=99, hrf="HOME (3)")
    assert not goes_in(2, flip, ball="home", offense_team=team_card(hrf=9), options=options)
