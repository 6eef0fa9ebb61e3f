"""Setup, the draw, and each type of offense."""

import pytest

from hardwood_events import CardDealt, DeckShuffled, DiceRolled
from hardwood_gameon.cards import Deck
from hardwood_gameon.events import PossessionBegan, PossessionSkipped, TipOffWon
from hardwood_gameon.hands import discard, draw
from hardwood_gameon.offense import draw_for_possession
from hardwood_gameon.setup import deal_hands, tip_off
from hardwood_gameon.stages import step
from hardwood_gameon.testing import GameOnTable
from hardwood_gameon.view import View
from tests.gameon.support import TEAMS, possession


def test_starting_hand_is_two_off_def_and_three_all_around():
    table = GameOnTable(seats=6)
    deal_hands(table)
    for seat in table.seats:
        assert View(table.state, None).backs(seat) == {Deck.OFF_DEF: 2, Deck.ALL_AROUND: 3}


def test_highest_roll_wins_the_tip_off_and_only_the_tied_roll_again():
    table = GameOnTable(seats=3, rolls=[80, 12, 80, 5, 6])
    tip_off(table)
    step(table)
    assert table.last(TipOffWon).seat == table.last(PossessionBegan).seat == "3"


def test_a_team_rolls_once_for_the_tip_off():
    table = GameOnTable(rolls=[10, 20], **TEAMS)
    tip_off(table)
    assert table.last(TipOffWon).seat == "2"


@pytest.mark.parametrize(
    ("options", "more"), [({}, []), (TEAMS, ["1 OFF&DEF, 1 TEAM"]), ({**TEAMS, "team_deck": False}, [])]
)
def test_draw_is_one_of_each_or_two_off_def_and_the_team_deck_is_for_teams(options, more):
    table = GameOnTable({"1": ["Rebound"]}, plays={"1": ["2 OFF&DEF"]}, **options)
    draw_for_possession(table, "1")
    assert table.offers == [("1", "draw", ["1 OFF&DEF, 1 ALL-AROUND", *more, "2 OFF&DEF"])]
    assert [dealt.deck for dealt in table.all(CardDealt)[1:]] == ["off&def"] * 2


def test_empty_hand_declares_any_split_of_five():
    table = GameOnTable(plays={"1": ["1 OFF&DEF, 4 ALL-AROUND"]})
    draw_for_possession(table, "1")
    assert len(table.offers[0][2]) == 6
    assert View(table.state, "1").backs("1") == {Deck.OFF_DEF: 1, Deck.ALL_AROUND: 4}


def test_empty_pile_reshuffles_its_discards_then_uses_the_other_deck_then_draws_short():
    table = GameOnTable({"1": ["Block"]})
    (block,) = table.state.hand("1")
    draw(table, "2", Deck.OFF_DEF, 55)
    discard(table, "1", 1)
    draw(table, "1", Deck.OFF_DEF, 2)
    assert set(table.last(DeckShuffled).without) == set(range(56)) - {block.number}
    assert [card.deck for card in table.state.hand("1")] == [Deck.OFF_DEF, Deck.ALL_AROUND]
    draw(table, "1", Deck.OFF_DEF, 50)
    assert len(table.state.hand("1")) == 45


@pytest.mark.parametrize(("roll", "equal", "points"), [(0, False, 2), (49, False, 2), (50, False, 0), (50, True, 2)])
def test_a_roll_strictly_below_the_rating_scores(roll, equal, points):
    assert possession(["Mid-Range 50%"], rolls=[roll], equal_scores=equal).state.score["1"] == points


@pytest.mark.parametrize(("shot", "points"), [("Dunk", 2), ("Layup", 2), ("Post-Move", 2), ("Three-Point", 3)])
def test_what_each_shot_is_worth(shot, points):
    assert possession([shot], rolls=[1]).state.score["1"] == points


def test_example_combo_dunk_with_high_flyer_and_ankle_breaker_is_automatic():
    defense = ["Ultimate-Defense", "Defense Anchor", "Foul"]
    table = possession(["Dunk 90%", "High Flyer", "Ankle Breaker"], defense[:1], defense[1:2], defense[2:], seats=4)
    assert (table.ratings, table.all(DiceRolled), table.state.score["1"]) == ([100], [], 2)
    assert table.unplayed == defense


def test_ankle_breaker_does_not_bar_a_rebound():
    assert not possession(["Layup", "Ankle Breaker"], ["Rebound"], rolls=[99]).unplayed


@pytest.mark.parametrize("cards", [["Layup 75%", "High Flyer"], ["Layup 75%", "Dunk"]])
def test_a_skill_must_match_the_shot_and_a_second_shot_its_name(cards):
    table = possession(cards, rolls=[1])
    assert (table.ratings, table.unplayed) == ([75], cards[1:])


def test_the_same_skill_does_not_stack():
    assert possession(["Dunk 50%", "High Flyer", "High Flyer"], rolls=[1]).ratings == [60]


@pytest.mark.parametrize(
    ("cards", "bonus", "rating"),
    [
        (["Layup 70%", "Layup 75%"], "extra", 85),
        (["Dunk 60%", "Dunk 50%"], "extra", 70),
        (["Layup 70%", "Layup 75%"], "each", 95),
        (["Dunk 60%", "Dunk 50%", "High Flyer"], "extra", 80),
    ],
)
def test_example_multiple_offense_is_the_highest_card_plus_ten_and_rolls_twice(cards, bonus, rating):
    table = possession(cards, rolls=[99, 0], multiple_bonus=bonus)
    assert (table.ratings, table.state.score["1"]) == ([rating, rating], 2)


@pytest.mark.parametrize(("hits", "rolls", "points"), [("first", [99, 0], 2), ("all", [99, 0, 0], 4)])
def test_of_three_rolls_the_first_hit_scores_once(hits, rolls, points):
    assert possession(["Mid-Range 50%"] * 3, rolls=rolls, multiple_hits=hits).state.score["1"] == points


def test_a_teammate_adds_the_same_shot_and_the_score_is_shared():
    table = possession(["Layup 70%"], ["Layup 70%"], ["Layup 75%"], rolls=[90, 84], **TEAMS)
    assert (table.ratings, table.state.score, table.unplayed) == ([85, 85], {"1+3": 2, "2+4": 0}, ["Layup 70%"])
    assert [seat for seat, question, _ in table.offers if question == "draw"] == ["1"]


def test_a_skipped_possession_still_draws_and_has_no_rebound_and_no_teammates_shot():
    table = possession([], ["Rebound"], ["Layup"], **TEAMS)
    assert table.all(PossessionSkipped)
    assert (len(table.state.hand("1")), table.unplayed) == (5, ["Rebound", "Layup"])
