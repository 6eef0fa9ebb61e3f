"""Play-by-play."""

import pytest

from hardwood_court import annotate, narrate
from hardwood_events import GameEnded
from hardwood_events import basketball as b
from tests.court.floor import basket, give_fouls, pregame, tipped_off


@pytest.mark.parametrize(
    ("event", "words"),
    [
        (b.ShotMade("away", "a1", 3), "A1 makes a three (5 pts)"),
        (b.ShotMissed("away", "a1", 2, False), "A1 misses a two"),
        (b.ShotMissed("away", "a1", 2, True), "A1 has a two blocked"),
        (b.ShotBlocked("home", "h5"), " by H5"),
        (b.BasketAssisted("away", "a2"), " from A2"),
        (b.ReboundTaken("away", "a4", True), "Offensive rebound by A4"),
        (b.TeamRebounded("home", "out of bounds"), "Out of bounds, ball to Hosts"),
        (b.TeamRebounded("home", "dead ball"), None),
        (b.TurnoverCommitted("away", None, "shot clock"), "Shot-clock violation on Aces"),
        (b.TurnoverCommitted("away", "a1", "stolen"), "A1 loses the ball"),
        (b.BallStolen("home", "h1"), " to a steal by H1"),
        (b.FoulCommitted("home", "h1", "shooting"), "Shooting foul on H1 (P2, T3)"),
        (b.FoulCommitted("home", "h1", "offensive"), "Offensive foul on H1 (P2)"),
        (b.FreeThrowTaken("away", "a1", True, 1, "2"), "A1 makes free throw 1 of 2 (3 pts)"),
        (b.FreeThrowTaken("away", "a1", False, 3, "3 to make 2"), "A1 misses free throw 3 (3 to make 2)"),
        (b.FreeThrowTaken("away", "a1", False, 1, "technical"), "A1 misses a technical free throw"),
        (b.PlayerPlaced("away", "a6", "PG"), "A6 in for A1"),
        (b.PlayerPlaced("away", "a1", "SG"), None),
        (b.PlayerFouledOut("home", "h1", False), "H1 fouls out"),
        (b.PlayerFouledOut("home", "h1", True), "H1 fouls out, but stays on with nobody left to replace him"),
        (b.JumpBallWon("home", "arrow"), "The arrow gives the ball to Hosts"),
        (b.TimeoutCalled("away"), "Timeout, Aces"),
        (b.PeriodEnded(2), "End of the second quarter"),
        (b.PeriodStarted(5, 300), "Start of overtime"),
        (b.PeriodStarted(6, 300), "Start of overtime 2"),
        (b.ClockRan(12), None),
        (GameEnded({"away": 99, "home": 101}, ("home",)), "Hosts 101, Aces 99"),
    ],
)
def test_an_event_is_told_in_basketballs_words(event, words):
    table = tipped_off()
    basket(table, "a1")
    give_fouls(table, "h1", 1)
    give_fouls(table, "h2", 1)
    assert narrate(table.state, event) == words


def test_a_shot_is_told_by_its_kind():
    table = tipped_off()
    table.emit(b.ShotAttempted("away", "a5", 2, "putback"))
    assert narrate(table.state, b.ShotMissed("away", "a5", 2, False)) == "A5 misses a putback"


def test_college_has_halves_and_counts_an_offensive_foul_against_the_team():
    court = tipped_off("ncaa-men").state
    assert narrate(court, b.PeriodStarted(2, 1200)) == "Start of the second half"
    assert narrate(court, b.FoulCommitted("away", "a1", "offensive")) == "Offensive foul on A1 (P1, T1)"


@pytest.mark.parametrize(
    ("player", "position", "words"),
    [
        ("a10", "SF", "A10 in for A3 at SF (out of position: listed C)"),
        ("a6", "SF", "A6 in for A3 at SF (out of position: listed PG)"),
        ("a1", "C", "A1 moves to C (out of position: listed PG)"),
        ("a10", "PF", "A10 in for A4"),
    ],
)
def test_g11_a_man_two_places_from_his_listing_is_reported(player, position, words):
    assert narrate(tipped_off().state, b.PlayerPlaced("away", player, position)) == words


def test_starters_make_one_line():
    table, told = pregame(), ""
    for event in (b.PlayerPlaced("away", "a1", "PG"), b.PlayerPlaced("away", "a2", "SG")):
        told += narrate(table.state, event)
        table.emit(event)
    assert told == "Aces start PG A1 / SG A2"


def test_passes_are_told_only_in_detail():
    court, event = tipped_off().state, b.BallPassed("away", "a1")
    assert (narrate(court, event), annotate(court, event)) == (None, "A1 passes")
