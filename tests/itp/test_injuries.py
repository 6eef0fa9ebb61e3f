"""Checking for injuries before a game (I64)."""

import pytest

from hardwood_court import PG
from hardwood_events import DeckShuffled
from hardwood_events.basketball import PlayerInjured
from hardwood_itp import ITP
from hardwood_itp.testing import card, itp_table, spread
from tests.itp.support import credited, man, played, sections


def checked(numbers, **setting):
    """A game up to its tip, with a number for each player. The tip is read from the first two cards again."""
    flips = [spread(action_number=number) for number in numbers]
    table = itp_table(flips=flips, tipped_off=False, options={"injuries": True}, **setting)
    table.script.cards.extend([0, 1])
    ITP.step(table)
    return table


@pytest.mark.parametrize(("number", "hurt"), [(1, True), (5, True), (6, False)])
def test_example_of_a_player_with_inj_five(number, hurt):
    table = checked([number] + [1] * 17, offense={PG: card(inj=5)}, bench=[card()] * 4)
    assert credited(table, PlayerInjured) == ["away pg"] * hurt
    if hurt:
        assert not man(table, "away pg").started


def test_one_flip_a_player_in_roster_order_and_then_a_shuffle():
    table = checked([40] * 17 + [1], bench=[card(inj=5)] * 4)
    assert credited(table, PlayerInjured) == ["home sub4"]
    assert sections(table) == ["", *["INJURY"] * 18, "", "JUMP BALL"]
    assert len(table.all(DeckShuffled)) == 2


def test_most_durable_are_reinstated_until_eight_dress():
    table = checked([1] * 18, bench=[card(inj=inj) for inj in (3, 9, 2, 4)])
    assert credited(table, PlayerInjured) == ["away sub2", "home sub2"]


def test_there_is_no_check_by_default():
    table = played(spread(), tipped_off=False, bench=[card(inj=40)] * 4)
    assert sections(table) == ["", "JUMP BALL"]
