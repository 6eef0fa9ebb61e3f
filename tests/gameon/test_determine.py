"""Fouls, free throws, rebounds and tips."""

import pytest

from hardwood_events.basketball import FreeThrowTaken, ReboundTaken
from hardwood_gameon.events import PossessionBegan
from hardwood_gameon.stages import step
from hardwood_gameon.testing import GameOnTable
from tests.gameon.support import TEAMS, possession


@pytest.mark.parametrize(
    ("shot", "rolls", "throws", "points"),
    [("Layup", [0, 74], 1, 3), ("Layup", [99, 74, 75], 2, 1), ("Three-Point", [99, 0, 0, 0], 3, 3)],
)
def test_a_fouled_shot_is_rolled_then_one_two_or_three_free_throws(shot, rolls, throws, points):
    table = possession([shot], ["Foul"], rolls=rolls)
    assert (len(table.all(FreeThrowTaken)), table.state.score["1"]) == (throws, points)


def test_by_option_a_defensive_foul_goes_straight_to_the_line():
    assert possession(["Layup"], ["Foul"], rolls=[0, 0], defensive_foul="line", free_throw=60).ratings == [60, 60]


def test_a_foul_cancels_skills_and_defense_before_a_block_rolls_and_keeps_extra_shots():
    table = possession(["Dunk 60%", "Dunk 50%", "High Flyer", "Foul"], ["Block"], rolls=[99, 0, 0])
    assert table.ratings == [40, 40, 75]


@pytest.mark.parametrize("defense", [[], ["Defense Anchor", "Ultimate-Defense"]])
def test_the_offense_needs_a_defense_action_to_play_a_foul(defense):
    assert possession(["Layup", "Foul"], defense, rolls=[0]).unplayed == ["Foul"]


def test_one_foul_a_possession():
    assert possession(["Layup"], ["Foul", "Foul"], rolls=[0, 0]).unplayed == ["Foul"]


@pytest.mark.parametrize(("throws", "rebounds"), [([99, 0], 0), ([0, 99], 1)])
def test_only_the_last_free_throw_can_be_rebounded(throws, rebounds):
    assert len(possession(["Layup"], ["Foul", "Rebound"], rolls=[99, *throws]).all(ReboundTaken)) == rebounds


def test_example_turn():
    table = GameOnTable(
        {"1": ["Mid-Range 50%", "Spot-Up Shooter"], "2": ["Range-Defense", "Rebound"], "3": ["Rebound"]},
        plays={
            "1": ["Mid-Range", "Spot-Up Shooter"],
            "2": ["Range-Defense", "rebound: pass", "Rebound"],
            "3": ["Rebound"],
        },
        rolls=[62],
        seats=3,
    ).possession()
    assert (table.ratings, table.state.score["1"], table.unplayed) == ([50], 0, [])
    assert [seat for seat, question, _ in table.offers if question == "rebound"] == list("231231")
    step(table)
    assert table.last(PossessionBegan).seat == "2"


def test_play_goes_on_clockwise_from_the_rebounder_who_draws():
    table = possession(["Layup"], [], ["Rebound"], seats=4, rolls=[99])
    step(table)
    step(table)
    assert [seat for seat, question, _ in table.offers if question == "draw"] == ["1", "3", "4"]


def test_a_missed_tip_opens_the_window_again_and_a_tip_is_two_undefended_points():
    table = possession(
        ["Three-Point 40%", "Tip-Basket"], ["Range-Defense", "Tip-Basket"], ["Tip-Basket"], rolls=[99, 50, 49], **TEAMS
    )
    assert (table.ratings, table.state.score["1+3"], table.unplayed) == ([30, 50, 50], 2, ["Tip-Basket"])


def test_a_rebound_cancels_a_tip_before_its_roll_and_bars_another():
    table = GameOnTable(
        {"1": ["Layup", "Tip-Basket", "Tip-Basket"], "2": ["Rebound"]},
        plays={"1": ["Layup", "Tip-Basket", "Tip-Basket"], "2": ["rebound: pass", "Rebound"]},
        rolls=[99],
    ).possession()
    assert (table.last(ReboundTaken).player, table.unplayed) == ("2", ["Tip-Basket"])
