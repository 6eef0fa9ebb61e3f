"""The chart's rows, ruling by ruling. In yellow, red 1 is a possible basket, 2 a shot, 4 contact and 5 a hustle."""

import pytest

from hardwood_core import IllegalDecision
from hardwood_events import DecisionMade, DiceRolled
from hardwood_fastbreak.events import BreakStopped, RarePlayRead
from hardwood_fastbreak.ratings import Rating
from tests.fastbreak.floor import read, series


def test_possible_basket_needs_blue_above_his_rating():
    assert read(series(1, 3, 4)) == ("Basket", "away SF")


def test_possible_basket_is_a_missed_two_on_a_tie():  # F4, F8
    assert read(series(1, 2, 3)) == ("MissedTwo", "away SG")


def test_rating_of_0_always_passes_and_6_never_does():  # F4
    assert read(series(1, 2, 1, offense={"SG": Rating(0)}))[0] == "Basket"
    assert read(series(1, 2, 6, offense={"SG": Rating(6)}))[0] == "MissedTwo"


def test_blue_die_that_chose_the_row_also_resolves_it():  # F5
    table = series(6, 2, 4, mode="green")
    assert read(table) == ("NoBreak",)
    assert table.all(DiceRolled) == [DiceRolled(6, (6, 2, 4))]


def test_shooters_own_rating_is_tried_before_the_point_guards():  # F10
    assert read(series(2, 3, 4, offense={"PG": Rating(0)})) == ("Shot", "away SF", 2, None)


def test_point_guard_is_the_assister_when_his_rating_is_needed():  # F10
    assert read(series(2, 3, 2, offense={"PG": Rating(1)})) == ("Shot", "away SF", 2, "away PG")


def test_point_guard_never_assists_himself():  # F10
    assert read(series(2, 6, 2, offense={"PG": Rating(1)})) == ("Shot", "away PG", 2, None)


def test_possible_shot_that_fails_both_ratings_is_no_break():  # F9
    table = series(2, 4, 3)
    assert read(table) == ("NoBreak",)
    assert table.last(BreakStopped).defender is None
    assert not table.all(DecisionMade)


def test_coach_may_take_the_open_three():  # F11
    table = series(2, 3, 4, answers=["three"])
    assert read(table) == ("Shot", "away SF", 3, None)
    assert table.last(DecisionMade) == DecisionMade("away", "open three", "three", False)


def test_open_three_is_offered_in_no_other_row():  # F11
    table = series(5, 2, 3, offense={"SG": Rating(shooter=True)})
    assert read(table) == ("Shot", "away SG", 2, None)
    assert not table.all(DecisionMade)


def test_open_three_is_not_offered_before_there_were_threes():
    table = series(2, 3, 4, era="nba-1977", offense={"SF": Rating(shooter=True)})
    assert read(table) == ("Shot", "away SF", 2, None)
    assert not table.all(DecisionMade)


def test_another_answer_to_the_open_three_is_refused():
    with pytest.raises(IllegalDecision):
        read(series(2, 3, 4, answers=["dunk"]))


def test_blue_die_defender_with_the_higher_rating_blocks():  # F12
    assert read(series(4, 2, 5, defense={"C": Rating(4)})) == ("ShootingFoul", "away SG", "home C")


def test_driver_with_the_higher_rating_charges():  # F12
    assert read(series(4, 2, 5, ball="home", defense={"C": Rating(2)})) == ("OffensiveFoul", "home SG")


def test_contact_tie_is_a_charge_on_the_visitor():  # F13
    assert read(series(4, 2, 5)) == ("OffensiveFoul", "away SG")


def test_contact_tie_is_a_basket_and_foul_at_home():  # F13
    assert read(series(4, 2, 5, ball="home")) == ("BasketAndFoul", "home SG", "away C")


@pytest.mark.parametrize("ball", ["away", "home"])
@pytest.mark.parametrize(("coin", "call"), [(1, "OffensiveFoul"), (2, "BasketAndFoul")])
def test_contact_tie_on_a_neutral_floor_is_a_coin_toss(ball, coin, call):  # F13
    assert read(series(4, 2, 5, coin, ball=ball, neutral=True))[0] == call


@pytest.mark.parametrize(("reading", "position"), [("primary", "PF"), ("pg", "PG")])
def test_blue_6_names_the_primary_man_or_the_point_guard(reading, position):  # F6
    contact = series(4, 4, 6, offense={"PF": Rating(0)}, blue_six=reading)
    assert read(contact) == ("ShootingFoul", "away PF", f"home {position}")
    assert read(series(6, 4, 6, blue_six=reading))[1:3] == (f"away {position}", f"home {position}")


def test_runners_own_defender_stops_the_break():  # F7, F14
    table = series(5, 4, 2, defense={"PF": Rating(1)})
    assert read(table) == ("NoBreak",)
    assert table.last(BreakStopped) == BreakStopped("away", "PF")
    assert table.state.offense.side == "away"


def test_defender_does_not_stop_the_break_on_a_tie():  # F4
    assert read(series(5, 4, 3)) == ("Shot", "away PF", 2, None)


def test_held_up_is_no_break():
    assert read(series(6, 2, 3)) == ("NoBreak",)


def test_charged_mans_defender_steals_if_rated_1():  # F15
    assert read(series(6, 2, 5, defense={"SG": Rating(steal=0)})) == ("Turnover", "away C", "home C", True)


def test_turnover_is_a_dead_ball_if_his_defender_is_rated_0():  # F15
    assert read(series(6, 2, 5, defense={"C": Rating(steal=0)})) == ("Turnover", "away C", None, False)


@pytest.mark.parametrize(
    ("result", "outcome"),
    [
        ("basket", ("Basket", "away SF")),
        ("basket and foul", ("BasketAndFoul", "away SF", "home SF")),
        ("two", ("Shot", "away SF", 2, None)),
        ("three", ("Shot", "away SF", 3, None)),
        ("missed two", ("MissedTwo", "away SF")),
        ("great pass", ("GreatPass", "away SF")),
        ("shooting foul", ("ShootingFoul", "away SF", "home SF")),
        ("charge", ("OffensiveFoul", "away SF")),
        ("turnover", ("Turnover", "away SF", None, False)),
        ("steal", ("Turnover", "away SF", "home SF", True)),
        ("no break", ("NoBreak",)),
    ],
)
def test_another_die_picks_the_rare_play(result, outcome):  # F3
    rare = [{"result": "basket"}, {"result": result, "text": "{player} meets {defender} {0} {player.id}"}]
    table = series(3, 3, 3, 2, rare=rare)
    assert read(table) == outcome
    assert table.last(RarePlayRead) == RarePlayRead("away", 2, "away SF meets home SF {0} {player.id}")


def test_rare_three_is_a_two_before_there_were_threes():
    assert read(series(3, 3, 3, rare=[{"result": "three"}], era="nba-1977")) == ("Shot", "away SF", 2, None)


def test_primary_defender_follows_the_hosts_matchups(monkeypatch):  # F7
    table = series(5, 2, 2, defense={"PF": Rating(1)})
    monkeypatch.setattr(type(table.state), "defenders", lambda self, team: team.floor[::-1], raising=False)
    assert read(table) == ("NoBreak",)
    assert table.last(BreakStopped).defender == "PF"
