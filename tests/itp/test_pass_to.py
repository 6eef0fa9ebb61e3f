"""PASS TO: GOTO, DENY, defensive stops and the outcomes on a player's card (I26 to I32)."""

import pytest

from hardwood_court import PF, PG, SF, SG, C
from hardwood_events.basketball import (
    BallPassed,
    BallReceived,
    BallStolen,
    FoulCommitted,
    FreeThrowTaken,
    ShotAttempted,
    TurnoverCommitted,
)
from hardwood_itp.pass_to import pass_to
from hardwood_itp.testing import card, itp_table, spread, team_card
from tests.itp.support import MAKE, NOBODY_OPEN, credited, play, played, sections, with_team_fouls


def handler(line, **setting):
    action = pass_to(itp_table(flips=[spread(pass_to=line)], **setting))
    return action and action.player.id


@pytest.mark.parametrize(("line", "position"), [("PG", PG), ("G", SG), ("F", SF), ("PF", PF), ("C", C)])
def test_each_slot_is_defended_by_the_same_slot(line, position):
    assert handler(f"{line} (2)", defense={position: card(deny=2)}) is None
    others = {each: card(deny=2) for each in range(5) if each != position}
    assert handler(f"{line} (2)", defense=others) == line.lower()


@pytest.mark.parametrize(("line", "player"), [("PG (10) or F (5)", "pg"), ("PG (11) or F (10)", "f")])
def test_goto_must_reach_the_number(line, player):
    assert handler(line) == player


@pytest.mark.parametrize(("line", "player"), [("PG (7)", "pg"), ("PG (3)", "pg"), ("PG (2)", None), ("PG (1)", None)])
def test_example_of_gervin_denying_jordan(line, player):
    assert handler(line, offense={PG: card(goto=20)}, defense={PG: card(deny="1-2")}) == player


def test_denied_player_gives_way_to_the_second_listed():
    assert handler("PG (2) or F (5)", defense={PG: card(deny=2)}) == "f"


def test_second_listed_can_be_denied_too():
    assert handler("PG (11) or F (2)", defense={SF: card(deny=2)}) is None


def test_bare_position_cannot_be_denied():
    assert handler("PG", offense={PG: card(goto=0)}, defense={PG: card(deny=40)}) == "pg"


def test_over_twenty_option_goes_to_the_highest_goto_after_the_listed_men():
    stars = {PF: card(goto=22), C: card(goto=24)}
    assert handler("PG (11) or G (11) or GOTO (22)", offense=stars) == "c"
    assert handler("PG (11) or G (11) or GOTO (24)", offense=stars) == "c"
    assert handler("PG (11) or G (11) or GOTO (25)", offense=stars) is None
    assert handler("PG (11) or G (10) or GOTO (22)", offense=stars) == "g"


def test_over_twenty_option_can_be_denied():
    stars = {PF: card(goto=22), C: card(goto=24)}
    assert handler("PG (11) or GOTO (22)", offense=stars, defense={C: card(deny=22)}) == "pf"


@pytest.mark.parametrize("stop", ["STEAL (1)", "F(1) (1)", "TO (1)"])
def test_with_nobody_open_it_is_a_pass_and_no_stop_is_checked(stop):
    table = played({**NOBODY_OPEN, "pass_stop": stop}, defense_team=team_card(to=9))
    assert table.events[-1] == BallPassed("away", None)
    assert table.state.readings == 1


def test_press_line_does_nothing_without_a_press():
    table = played(spread(pass_to="PG (20)*", press="STEAL"))
    assert table.events[-1] == BallPassed("away", None)


@pytest.mark.parametrize("stop", ["STEAL (11)", "F(1) (11)", "TO (4)"])
def test_failed_stop_leaves_the_action_on_the_same_spread(stop):
    table = played(
        spread(pass_stop=stop, action_number=40),
        offense={PG: card(reg_2pt="1-39", reg_pass=40)},
        defense_team=team_card(to=3),
    )
    assert table.events[-1] == BallPassed("away", "pg")


@pytest.mark.parametrize(("stop", "thief"), [("STEAL (10)", "home g"), ("STEAL C (12)", "home c")])
def test_steal_is_by_the_printed_position_or_else_the_handlers_defender(stop, thief):
    table = played(spread(pass_to="G", pass_stop=stop), defense={C: card(stl=12)})
    assert credited(table, BallStolen) == [thief]
    assert table.all(TurnoverCommitted) == [TurnoverCommitted("away", "g", "stolen")]
    assert table.state.offense.side == "home"


def test_forced_turnover_reads_the_defending_team_card_and_is_the_handlers():
    table = played(spread(pass_stop="TO (3)"), defense_team=team_card(to=3))
    assert table.all(TurnoverCommitted) == [TurnoverCommitted("away", "pg", "forced")]
    assert table.state.offense.side == "home"


def test_non_shooting_foul_keeps_the_ball_and_resets_the_pass_count():
    table = played(NOBODY_OPEN, spread(pass_stop="F(1) C (10)"), steps=2)
    assert table.all(FoulCommitted) == [FoulCommitted("home", "c", "common")]
    assert (table.state.offense.side, table.state.readings) == ("away", 0)


def test_non_shooting_foul_in_the_penalty_sends_the_handler_to_the_line():
    table = itp_table(flips=[spread(pass_to="F", pass_stop="F(1) C (10)"), MAKE, MAKE])
    play(with_team_fouls(table, "home", 4))
    assert credited(table, FreeThrowTaken) == ["away f", "away f"]


def test_turnover_on_the_players_card_has_no_steal_and_no_break():
    table = played(spread(fb="PG (1)"), offense={PG: card(reg_to="1-40")})
    assert table.all(TurnoverCommitted) == [TurnoverCommitted("away", "pg", "lost")]
    assert table.state.offense.side == "home"


def test_pass_on_the_players_card_leads_to_another_timed_reading():
    table = played(spread(), spread(pass_to="C"), MAKE, offense={PG: card(reg_pass="1-40")}, steps=2)
    assert sections(table) == ["PASS TO", "PASS TO", "SHOT"]
    assert credited(table, BallReceived) == ["away pg", "away c"]


@pytest.mark.parametrize(("era", "points"), [("nba-1979", 3), ("nba-1977", 2)])
def test_three_on_the_players_card_is_a_two_where_there_is_no_line(era, points):
    table = played(spread(), MAKE, offense={PG: card(reg_3pt="1-40")}, options={"era": era})
    assert table.last(ShotAttempted).points == table.state.teams["away"].score == points
