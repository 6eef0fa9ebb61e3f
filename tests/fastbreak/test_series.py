"""The ruleset `fastbreak`: settling outcomes, return breaks, its coach and whole series."""

import json
import sys

import pytest

import hardwood
from hardwood_events import DecisionMade, GameEnded
from hardwood_events import basketball as b
from hardwood_fastbreak import FASTBREAK
from hardwood_fastbreak.events import ChanceGiven, ChartRead
from hardwood_fastbreak.ratings import Rating
from tests.fastbreak.floor import chance, series
from tests.support import run


@pytest.mark.parametrize(("roll", "points", "assists"), [(50, 2, 1), (51, 0, 0)])
def test_point_guard_gets_the_assist_only_if_the_shot_falls(roll, points, assists):  # F10
    team = chance(series(2, 3, 2, roll, offense={"PG": Rating(1)})).state.teams["away"]
    assert (team.score, team.players["SF"].fga, team.players["PG"].ast) == (points, 1, assists)


@pytest.mark.parametrize(("roll", "points"), [(30, 3), (31, 0)])
def test_open_three_is_shot_at_his_three_point_percentage(roll, points):
    shooter = chance(series(2, 3, 4, roll, answers=["three"])).state.teams["away"].players["SF"]
    assert (shooter.pts, shooter.fg3a) == (points, 1)


def test_blocking_foul_is_two_shots_and_no_attempt():  # F12
    table = chance(series(4, 2, 5, 75, 76, defense={"C": Rating(4)}))
    driver = table.state.teams["away"].players["SG"]
    assert (driver.fga, driver.ft, driver.fta) == (0, 1, 2)
    assert table.last(b.FoulCommitted) == b.FoulCommitted("home", "C", "shooting")


def test_basket_and_foul_is_one_shot():  # F13
    driver = chance(series(4, 2, 5, 1, ball="home")).state.teams["home"].players["SG"]
    assert (driver.fg, driver.fta, driver.pts) == (1, 1, 3)


def test_charge_is_a_foul_and_a_turnover():
    driver = chance(series(4, 2, 5)).state.teams["away"].players["SG"]
    assert (driver.pf, driver.tov, driver.fga) == (1, 1, 0)


def test_great_pass_finds_a_team_mate():
    table = chance(series(1, 1, 1, 1, rare=[{"result": "great pass"}]))
    assert (table.last(b.ShotMade).player, table.last(b.BasketAssisted).player) == ("SG", "PG")


def test_return_break_is_a_new_roll_in_the_thiefs_own_mode():  # F16
    table = chance(series(6, 2, 5, 1, 3, 4))
    assert table.all(ChartRead) == [
        ChartRead("away", "yellow", "turnover"),
        ChartRead("home", "red", "possible basket"),
    ]
    assert table.last(b.BallStolen) == b.BallStolen("home", "C")
    assert FASTBREAK.score(table.state) == {"away": 0, "home": 2}


def test_thiefs_coach_may_decline_the_return_break():  # F16
    table = chance(series(6, 2, 5, answers=["set up"]))
    assert table.last(DecisionMade).seat == table.state.offense.side == "home"
    assert len(table.all(ChartRead)) == 1


def test_dead_ball_turnover_offers_no_return_break():  # F15
    table = chance(series(6, 2, 5, defense={"C": Rating(steal=0)}))
    assert table.last(b.TurnoverCommitted) == b.TurnoverCommitted("away", "C", "lost")
    assert not table.all(DecisionMade)


def test_return_breaks_chain_without_recursion():  # F16
    steals = sys.getrecursionlimit() + 1
    table = chance(series(*(6, 2, 5) * steals, 6, 2, 1))
    assert (len(table.all(b.BallStolen)), table.state.chances) == (steals, 1)


@pytest.mark.parametrize(("shooter", "answer"), [(True, "three"), (False, "two")])
def test_coach_takes_the_shot_that_suits_the_shooter(shooter, answer):
    table = chance(series(2, 3, 4, 99, offense={"SF": Rating(shooter=shooter)}))
    assert table.last(DecisionMade).answer == answer


def test_coach_takes_the_three_that_he_needs_with_his_last_chance():
    table = series(1, 3, 4, 99, mode="double-red", ball="home", breaks=1)
    table.emit(b.ShotMade("away", "C", 3))
    assert chance(table).last(DecisionMade).answer == "three"


def test_coach_does_not_risk_a_won_series_on_a_return_break():
    table = series(6, 2, 5, ball="home", breaks=1)
    table.emit(b.ShotMade("away", "C", 2))
    assert chance(table).last(DecisionMade).answer == "set up"


def test_sides_take_turns_and_a_level_series_is_drawn():
    table = series(*(6, 2, 1) * 4, breaks=2)
    while not table.over:
        FASTBREAK.step(table)
    assert [event.side for event in table.all(ChanceGiven)] == ["away", "home"] * 2
    assert table.last(GameEnded).winners == ()


@pytest.mark.parametrize("coach", ["auto", "random"])
def test_series_verifies_and_its_box_adds_up(coach, tmp_path):
    out = tmp_path / "series.jsonl"
    terms = ["--seed", "7", "--option", "breaks=60", "--coach", f"home={coach}", "--option", "away_mode=double-red"]
    result = json.loads(run("play", "fastbreak", *terms, "--out", out, "--json").stdout)
    assert "verified" in run("verify", out).stdout.lower()
    assert result["box"]["away"]["mode"] == "double-red"
    for side, box in result["box"].items():
        totals = box["totals"]
        assert len(box["players"]) == 5
        assert result["score"][side] == 2 * totals["fg"] + totals["fg3"] + totals["ft"]
        assert result["score"][side] == sum(player["pts"] for player in box["players"])
        assert 60 <= sum(box["plays"].values()) == box["breaks"] <= 60 + totals["stl"]


def test_series_is_told_and_reported_at_any_point():
    game = hardwood.play("fastbreak", seed="7")
    told = "\n".join(play.text for play in game.play_by_play(detail=True))
    assert "is out on the break and drives to the hoop" in told
    assert "Red 1, white " in told
    assert "(Pregame)" in game.box_score(at=4)
    assert "Points a break" in game.box_score()
