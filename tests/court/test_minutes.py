"""Who dresses, target minutes, and listed positions."""

from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hardwood_core import InputError
from hardwood_court.lineups import still_out
from hardwood_court.minutes import dress_season, full_strength_minutes, minutes_on_night, scale_minutes
from hardwood_court.positions import rank_of, read_listing
from tests.court.floor import pregame, roster, team

GAME = 2880


@pytest.mark.parametrize(("size", "hurt", "out"), [(12, 4, 4), (10, 4, 2), (8, 3, 0), (6, 6, 0)])
def test_g10_the_most_durable_are_reinstated_until_eight_dress(size, hurt, out):
    side = pregame(away=team("a", size)).state.teams["away"]
    by_durability = list(side.players.values())[:hurt]
    assert list(still_out(side, by_durability)) == by_durability[hurt - out :]


def test_g10_a_roster_under_five_is_refused():
    with pytest.raises(InputError, match="has 4"):
        roster(4)


def test_g10_a_short_night_is_filled_by_the_most_durable():
    nights = dress_season(roster(9, games=[1, *[10] * 7, 5]))
    assert {len(night) for night in nights} == {8}
    assert Counter(member.id for night in nights for member in night)["a1"] == 1


def test_each_man_dresses_for_as_many_games_as_he_played():
    games = [10, 9, 10, 7, 10, 10, 10, 8, 10, 10, 3, 0]
    counts = Counter(member.id for night in dress_season(roster(12, games=games)) for member in night)
    assert [counts[f"a{n}"] for n in range(1, 13)] == games


def test_a_traded_man_and_his_replacement_never_dress_together():
    for night in dress_season(roster(10, games=[6, 4, *[10] * 8])):
        assert len({"a1", "a2"} & {member.id for member in night}) == 1


def test_everyone_dresses_when_the_cards_do_not_count_games():
    assert len(minutes_on_night(roster(12, {"games": ""}), 3, GAME)) == 12


def test_at_full_strength_the_leading_players_keep_their_usual_time():
    members = roster(15).members
    targets = full_strength_minutes(members, GAME)
    assert list(targets.values()) == [member.usual_seconds for member in members[:10]] + [0] * 5


@pytest.mark.parametrize("games", [10, ""])
def test_a_man_keeps_his_share_of_a_game_of_another_length(games):
    targets = minutes_on_night(roster(10, {"era": "nba-1981", "games": games}), 0, 2400)
    assert (targets["a1"], targets["a10"]) == (30 * 60, 10 * 60)


def test_five_men_play_the_whole_game():
    assert set(scale_minutes(roster(5).members, GAME).values()) == {GAME}


@pytest.mark.parametrize("minutes", [[0] * 8, [48] * 8, [40, 40, 40, 40, 0, 0, 0, 0]])
def test_g19_minutes_scale_even_from_none_or_the_whole_game(minutes):
    assert sum(scale_minutes(roster(8, min=minutes).members, GAME).values()) == pytest.approx(5 * GAME, abs=8)


@given(st.lists(st.integers(0, 60), min_size=6, max_size=12), st.sampled_from([2400, 2880]))
def test_g19_any_teams_minutes_are_scaled_to_the_game_and_keep_their_order(minutes, game):
    targets = list(scale_minutes(roster(len(minutes), min=sorted(minutes)).members, game).values())
    assert sum(targets) == pytest.approx(5 * game, abs=len(minutes))
    assert targets == sorted(targets)
    assert 0 <= targets[0] <= targets[-1] <= game


@pytest.mark.parametrize(("text", "listing"), [("g/f", "G-F"), ("Center", "C"), ("FC", "F-C"), (" ", "")])
def test_a_listed_position_is_tidied(text, listing):
    assert read_listing(text) == listing


def test_an_unknown_position_is_refused():
    with pytest.raises(ValueError, match="no position"):
        read_listing("QB")


def test_listings_rank_from_point_guard_to_center():
    order = ["PG", "G", "SG", "G-F", "F-G", "SF", "F", "F-C", "PF", "C-F", "C"]
    ranks = [rank_of(listing) for listing in order]
    assert ranks == sorted(set(ranks))
