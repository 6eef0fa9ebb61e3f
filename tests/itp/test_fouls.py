"""F (2)? / WHO?, offensive and loose-ball fouls, and free throws (I5, I14, I17, I41, I42, I51, I52)."""

import pytest

from hardwood_court import PF, PG, C
from hardwood_events.basketball import (
    BasketAssisted,
    FoulCommitted,
    FreeThrowTaken,
    PlayerFouledOut,
    PlayerPlaced,
    ReboundTaken,
    TeamRebounded,
    TurnoverCommitted,
)
from hardwood_itp.fouls import free_throw, who_fouled
from hardwood_itp.testing import card, itp_table, spread, team_card
from tests.itp.support import MAKE, MISS, after_a_miss, credited, man, play, played, sections, with_team_fouls

FOULED = {PG: card(reg_f2="1-40")}


def fouler(line, defense=None):
    table = itp_table(flips=[spread(who=line)], defense=defense)
    player = who_fouled(table, man(table, "away pg"))
    return f"{player.side} {player.id}"


def test_listed_man_fouls_if_his_cf_reaches_the_number_or_else_the_shooters_defender():
    assert fouler("C (10) or DEF(HIGH)", {PF: card(cf=40)}) == "home c"
    assert fouler("C (11) or DEF(HIGH)", {PF: card(cf=40)}) == "home pg"


@pytest.mark.parametrize(("cf", "player"), [(32, "home pg"), (31, "home pf")])
def test_example_of_def_high(cf, player):
    assert fouler("PG (32) or DEF(HIGH)", {PG: card(cf=cf), PF: card(cf=40)}) == player


def test_failed_defender_may_himself_be_highest():
    assert fouler("PG (32) or DEF(HIGH)", {PG: card(cf=31)}) == "home pg"


@pytest.mark.parametrize("listed", ["DEF", "C"])
def test_off_fl_tests_the_shooters_defender(listed):
    assert fouler(f"{listed} (10) or OFF FL", {C: card(cf=40)}) == "home pg"
    assert fouler(f"{listed} (11) or OFF FL", {C: card(cf=40)}) == "away pg"


def test_offensive_foul_wipes_out_the_basket_and_its_assist():
    shot = spread(shot_stop="F(2) (1)", shot_number=1, assist_regular="G (1)")
    table = played(spread(), shot, spread(who="DEF (11) or OFF FL"))
    shooter = man(table, "away pg")
    assert (shooter.pts, shooter.fga, shooter.tov, shooter.pf) == (0, 0, 1, 1)
    assert not table.all(BasketAssisted)
    assert (table.state.offense.side, table.state.teams["away"].fouls) == ("home", 0)


def test_foul_on_the_players_card_can_be_offensive():
    table = played(spread(), spread(who="DEF (11) or OFF FL"), offense=FOULED)
    assert table.last(TurnoverCommitted) == TurnoverCommitted("away", "pg", "offensive foul")


def test_foul_on_the_players_card_is_two_shots_and_never_a_basket():
    table = played(spread(), spread(shot_number=1), MAKE, MAKE, offense=FOULED)
    shooter = man(table, "away pg")
    assert sections(table) == ["PASS TO", "WHO?", "FREE THROW", "FREE THROW"]
    assert (shooter.fga, shooter.ft, shooter.pts, table.state.offense.side) == (0, 2, 2, "home")


@pytest.mark.parametrize(("number", "good"), [(75, True), (76, False)])
def test_free_throw_is_one_flip_with_no_stop_and_no_home_road_factor(number, good):
    flip = spread(shot_number=number, shot_stop="BLOCKED (1)", hrf="AWAY (1)" if good else "HOME (1)")
    table = itp_table(flips=[flip], ball="away" if good else "home", offense_team=team_card(hrf=9))
    assert free_throw(table, table.state.offense.floor[PG]) == good


def test_only_the_last_free_throw_is_live():
    table = played(spread(), spread(), MISS, MISS, spread(), offense=FOULED)
    assert table.all(TeamRebounded) == [TeamRebounded("away", "dead ball")]
    assert credited(table, ReboundTaken) == ["home c"]


def test_gervins_era_gives_three_to_make_two_in_the_penalty():
    table = itp_table(flips=[spread(), spread(), MISS, MAKE, MAKE], offense=FOULED, options={"era": "nba-1977"})
    play(with_team_fouls(table, "home", 4))
    assert [shot.made for shot in table.all(FreeThrowTaken)] == [False, True, True]


def test_fouled_out_man_is_replaced_before_the_free_throws():
    table = itp_table(flips=[spread(), spread(), MAKE, MAKE], offense=FOULED, bench=[card()])
    for _ in range(5):
        table.emit(FoulCommitted("home", "pg", "offensive"))
    kinds = [type(event) for event in play(table).events]
    assert kinds.index(PlayerFouledOut) < kinds.index(PlayerPlaced) < kinds.index(FreeThrowTaken)
    assert table.state.teams["home"].floor[PG].id == "sub1"


@pytest.mark.parametrize(
    ("first", "line", "guilty", "ball"),
    [
        ("OFF", "F (10) or DEF(HIGH)", "away f", "home"),
        ("OFF", "F (11) or DEF(HIGH)", "home f", "away"),
        ("DEF", "F (10) or DEF(HIGH)", "home f", "away"),
        ("DEF", "F (11) or OFF FL", "away f", "home"),
        ("DEF", "PG (11) or DEF(HIGH)", "away pg", "home"),
        ("DEF", "DEF (10) or OFF FL", "home pg", "away"),
    ],
)
def test_loose_ball_foul_is_on_the_listed_man_or_else_his_opposite(first, line, guilty, ball):
    table = after_a_miss(spread(rebound=f"LOOSE BALL {first}"), spread(who=line), defense={C: card(cf=40)})
    assert credited(table, FoulCommitted) == [guilty]
    assert table.all(TeamRebounded) == [TeamRebounded(ball, "loose ball foul")]
    assert table.state.offense.side == ball
    assert not table.all(TurnoverCommitted)


def test_loose_ball_foul_in_the_penalty_sends_the_opposite_man_to_the_line():
    flips = [spread(), MISS, spread(rebound="LOOSE BALL OFF"), spread(who="F (1)"), MAKE, MISS, spread()]
    table = play(with_team_fouls(itp_table(flips=flips), "away", 4))
    assert credited(table, FreeThrowTaken) == ["home f", "home f"]
    assert table.last(ReboundTaken) == ReboundTaken("away", "c", False)
