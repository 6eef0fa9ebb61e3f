"""Each type of defense."""

import pytest

from hardwood_events import DiceRolled
from hardwood_events.basketball import ReboundTaken, ShotBlocked
from hardwood_gameon.events import CardPlayed, ChargeTaken
from tests.gameon.support import possession

TWO_LAYUPS = ["Layup 75%", "Layup 70%"]
ULTIMATE = "Ultimate-Defense"


@pytest.mark.parametrize(
    ("shot", "defense", "rating"),
    [
        ("Layup 75%", "Inside-Defense", 55),
        ("Layup 75%", "Range-Defense", 75),
        ("Layup 75%", ULTIMATE, 50),
        ("Mid-Range 50%", "Inside-Defense", 50),
        ("Mid-Range 50%", "Set-Charge", 50),
        ("Mid-Range 50%", "Range-Defense", 40),
        ("Mid-Range 50%", ULTIMATE, 25),
    ],
)
def test_restricted_defense_meets_only_its_own_shots(shot, defense, rating):
    assert possession([shot], [defense], rolls=[0]).ratings == [rating]


def test_normal_defense_affects_the_first_roll_only():
    assert possession(TWO_LAYUPS, [ULTIMATE], rolls=[99, 99]).ratings == [60, 85]


@pytest.mark.parametrize(("defenders", "rating"), [("all", 30), ("first", 50)])
def test_different_defenders_cards_add(defenders, rating):
    table = possession(["Layup 75%"], [ULTIMATE], ["Inside-Defense"], seats=3, rolls=[0], defenders=defenders)
    assert table.ratings == [rating]


def test_each_defender_has_one_play():
    assert possession(["Layup"], [ULTIMATE, "Inside-Defense"], rolls=[0]).unplayed == ["Inside-Defense"]


def test_the_rating_is_clamped_after_defense():
    assert possession(["Dunk 90%", "High Flyer", "Screen"], [ULTIMATE], rolls=[0]).ratings == [85]


def test_no_roll_is_made_at_zero():
    table = possession(["Three-Point 40%"], ["Defense Anchor", ULTIMATE], ["Range-Defense"], seats=3)
    assert (table.ratings, table.all(DiceRolled), table.state.score["1"]) == ([0], [], 0)


def test_example_defense_anchor_for_three_energy_affects_every_roll():
    table = possession(TWO_LAYUPS, ["Defense Anchor", "Three-Point", "Inside-Defense"], rolls=[99, 99])
    assert table.ratings == [45, 45]
    assert [played.as_energy for played in table.all(CardPlayed)[2:]] == [False, True, True]


def test_example_five_energy_for_a_cost_of_three_gives_no_change():
    table = possession(["Mid-Range 60%"], ["Defense Anchor", "Inside-Defense", ULTIMATE, "Long Arms"], rolls=[99])
    assert (table.ratings, [card.name for card in table.state.hand("2")]) == ([20], ["Long Arms"])


def test_a_skill_needs_the_energy_in_the_seats_own_hand():
    table = possession(["Layup 75%"], ["Defense Anchor", "Inside-Defense", "Rebound"], rolls=[0])
    assert (table.ratings, table.unplayed[0]) == ([75], "Defense Anchor")


@pytest.mark.parametrize("defenders", [[[ULTIMATE], [ULTIMATE]], [[ULTIMATE, ULTIMATE]]])
@pytest.mark.parametrize(("rolls", "points"), [([39, 39], 2), ([39, 40], 0), ([40], 0)])
def test_example_double_defense_is_minus_35_and_both_rolls_must_hit(defenders, rolls, points):
    table = possession(["Layup 75%"], *defenders, seats=3, rolls=rolls)
    assert (table.ratings, table.state.score["1"]) == ([40] * len(rolls), points)


def test_a_third_card_adds_ten_and_it_stays_two_rolls():
    assert possession(["Layup 75%"], [ULTIMATE] * 3, rolls=[0, 0]).ratings == [30, 30]


@pytest.mark.parametrize(("reading", "rolls"), [("single", [99, 0]), ("any", [0, 99, 0, 0])])
def test_double_defense_against_multiple_offense_affects_every_roll(reading, rolls):
    table = possession(TWO_LAYUPS, [ULTIMATE] * 2, rolls=rolls, double_rolls=reading)
    assert (table.ratings, table.state.score["1"]) == ([50] * len(rolls), 2)


def test_a_block_that_wins_is_a_miss_with_rebounds():
    table = possession([*TWO_LAYUPS, "Rebound"], ["Block"], rolls=[29])
    assert (table.last(ShotBlocked).player, table.last(ReboundTaken).player) == ("2", "1")


def test_a_charge_that_wins_ends_the_possession():
    table = possession([*TWO_LAYUPS, "Rebound"], ["Set-Charge"], rolls=[34])
    assert (table.last(ChargeTaken).seat, table.unplayed) == ("2", ["Rebound"])


def test_a_block_and_a_charge_that_lose_affect_every_roll_and_cannot_double():
    table = possession(TWO_LAYUPS, ["Block"], ["Block"], ["Set-Charge"], seats=4, rolls=[30, 35, 99, 99])
    assert (table.ratings, table.unplayed) == ([30, 35, 70, 70], ["Block"])
