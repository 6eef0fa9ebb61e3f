"""X CHART (I3, I64)."""

import pytest

from hardwood_court import report
from hardwood_events.basketball import FastBreakStarted, FreeThrowTaken, PlayerInjured
from hardwood_itp.events import GamesMissed, IllegalDefenseCalled, PlayerEjected, PlayerSpared
from hardwood_itp.testing import card, spread
from tests.itp.support import MAKE, MISS, credited, man, played
from tests.support import run

STEAL = (spread(pass_stop="STEAL (1)", fb="G (1) X CHART"), spread())
"""The home team wins the ball, and the chart is read."""


def incident(result, *flips, steps=1, bench=None, dice=(), **cells):
    chart = [{"numbers": "1-100", "result": result, "position": "C", **cells}]
    return played(*STEAL, *flips, steps=steps, x_chart=chart, bench=[card()] if bench is None else bench, dice=dice)


def test_technical_is_one_dead_ball_shot_and_no_personal_foul_or_break():
    table = incident("technical", MISS)
    assert credited(table, FreeThrowTaken) == ["home pg"]
    assert (table.state.offense.side, table.state.dead_ball, man(table, "away c").pf) == ("home", True, 0)
    assert not table.all(FastBreakStarted)


def test_second_technical_ejects():
    table = incident("technical", MAKE, *STEAL, MAKE, steps=2, team="away")
    assert credited(table, PlayerEjected) == ["away c"]
    assert man(table, "away c") not in table.state.teams["away"].eligible
    assert "Ejected: away C." in str(report(table.state))


def test_fight_takes_in_the_opposite_man():
    assert credited(incident("fight", ejected="yes"), PlayerEjected) == ["away c", "home c"]


def test_illegal_defense_is_a_warning_to_each_team_and_then_a_shot():
    table = incident("illegal defense", *STEAL, *STEAL, MAKE, steps=3)
    assert [call.warning for call in table.all(IllegalDefenseCalled)] == [True, True, False]
    assert table.state.teams["home"].score == 1


@pytest.mark.parametrize(("team", "fouler", "fouled"), [("defense", "away", "home"), ("offense", "home", "away")])
def test_flagrant_foul_gives_two_shots_and_the_ball(team, fouler, fouled):
    table = incident("flagrant foul", MAKE, MISS, team=team)
    assert credited(table, FreeThrowTaken) == [f"{fouled} c"] * 2
    assert (table.state.offense.side, man(table, f"{fouler} c").pf) == (fouled, 1)


def test_injured_man_is_replaced_and_a_die_picks_him_if_the_chart_does_not():
    table = incident("injury", games=4, position="", dice=[2])
    assert table.last(GamesMissed) == GamesMissed("away", "g", 4)
    assert table.state.teams["away"].floor[1].id == "sub1"


def test_man_with_no_replacement_stays():
    table = incident("injury", bench=[])
    assert (credited(table, PlayerSpared), table.all(PlayerInjured)) == (["away c"], [])


def test_i64_never_with_pre_game_injuries():
    result = run("play", "itp", "--option", "x_chart=true", "--option", "injuries=true", status=2)
    assert "cannot go together" in result.stderr


def test_an_owners_chart_replaces_the_stand_in_and_is_checked(tmp_path):
    folder, game = tmp_path / "cards", tmp_path / "game.jsonl"
    folder.mkdir()
    (folder / "itp-x-chart.csv").write_text("numbers,result\n1 to 99,Fight\n")
    assert "nothing covers 100" in run("cards", "check", "itp", folder, status=2).stderr
    (folder / "itp-x-chart.csv").write_text("numbers,result\n1 to 100,Fight\n")
    assert "your X Chart" in run("cards", "check", "itp", folder).stdout
    run("play", "itp", "--cards", folder, "--option", "x_chart=true", "--seed", "7", "--out", game)
    assert '"numbers":"1 to 100","result":"fight"' in game.read_text()
    run("verify", game)
