"""A person coaches one team, over many sittings."""

import sys
from pathlib import Path

import pytest

from hardwood.home import open_store
from hardwood_core.plugins import installed
from hardwood_replays import Sitting, write_game
from tests.league.support import at, file_plan, finish, found, league, opened, shown, statuses
from tests.support import run


def hand_over(sitting):
    sitting.reply(sitting.position.wants.order("auto"))
    return finish(sitting)


def in_hand(number):
    return shown()["fixtures"][number - 1]["game"]


def test_play_pauses_at_his_game_and_never_starts_it_afresh():
    found("--coach", "CIN=human")
    paused = league("play", "Cup").stdout
    assert statuses()[:3] == ["played", "under way", "not played"]
    game = in_hand(2)
    assert f"hardwood resume {game}" in paused
    with open_store() as store:
        Sitting.resume(store, game, installed()).accept()
        assert game in league("play", "Cup").stdout
        assert len(store.games()) == 2
        hand_over(Sitting.resume(store, game, installed()))
    assert "Paused at fixture 3" in league("play", "Cup").stdout
    assert (statuses()[1], in_hand(2)) == ("played", game)


def test_an_undo_is_followed_and_marked_and_a_later_plan_leaves_the_game_alone():
    found("--coach", "ALD=human")
    league("play", "Cup")
    assert "not hold for the 1 game" in file_plan("ALD", 'out = ["Fernabee"]').stdout
    with open_store() as store:
        sitting = Sitting.resume(store, in_hand(1), installed())
        sitting.accept()
        fork = hand_over(sitting.undo(None))
    league("play", "Cup", "--until", "2000-11-01")
    assert (in_hand(1), shown()["fixtures"][0]["forked"]) == (fork.id, True)
    assert ", undo" in league("show", "Cup").stdout
    run("export", fork.id, "--out", "game.jsonl")
    league("send", "Cup", "--out", "cup.league")
    with at("owner"):
        league("join", "cup.league")
        assert "the game that counts" in league("add", "Cup", "game.jsonl").stdout


def test_an_owner_is_warned_before_an_undo_and_the_commissioner_is_not():
    def undo(times):
        league("play", "Cup", "--team", "ALD")
        return run("resume", in_hand(1), input="\n" + "undo\n" * times).stderr

    found("--coach", "ALD=human")
    league("send", "Cup", "--out", "cup.league")
    with at("owner"):
        league("join", "cup.league")
        screens = undo(1)
        assert ("will refuse this game" in screens, "Taken back" in screens) == (True, False)
        assert "Taken back" in undo(2)
    league("void", "Cup", 1, "--reason", "The host took a move back")
    assert "Taken back" in undo(1)


def test_a_host_who_coached_both_sides_is_refused():
    found("--coach", "ALD=human", "--coach", "BRK=human")
    with opened() as cup:
        terms = cup.terms(1)
    with at("owner"), open_store() as store:
        sitting = Sitting.begin(store, terms, "mine", [])
        sitting.reply(sitting.position.wants.order("auto"))
        write_game(hand_over(sitting).record, Path("both.jsonl"))
    assert "the coach of BRK is human" in league("add", "Cup", "both.jsonl", status=1).stdout


@pytest.mark.parametrize("round_", [(), ("--until", "2000-11-01")])
def test_a_host_coaches_his_own_side_alone(round_):
    found("--coach", "ALD=human", "--coach", "BRK=human")
    league("send", "Cup", *round_, "--out", "cup.league")
    with at("owner"):
        league("join", "cup.league")
        league("play", "Cup", "--team", "ALD")
        with opened() as cup:
            sitting = hand_over(Sitting.resume(cup.store, in_hand(1), installed()))
        assert {seat: coach.name for seat, coach in sitting.record.start.coaches.items()} == {
            "away": "auto",
            "home": "human",
        }
        league("play", "Cup", "--team", "ALD")
        assert statuses()[0] == "to send"
    assert "added fixture 1" in league("add", "Cup", *Path().glob("*.jsonl")).stdout


@pytest.mark.slow
def test_at_a_terminal_he_plays_a_game_and_is_offered_the_next():
    pexpect = pytest.importorskip("pexpect")
    found("--coach", "CIN=human")
    child = pexpect.spawn(sys.executable, ["-m", "hardwood", "league", "play", "Cup"], encoding="utf-8", timeout=30)
    child.expect("To go on later")
    child.sendline("auto")
    child.expect("Hand the rest")
    child.sendline("1")
    child.expect(r"Go on to fixture 3 \(CIN at BRK")
    child.sendline("n")
    child.expect("2 of 6 games settled")
    child.expect(pexpect.EOF)
    assert statuses()[:3] == ["played", "played", "not played"]


def test_an_owner_cannot_close_his_league_game_by_forking_it():
    found("--coach", "ALD=human")
    league("send", "Cup", "--out", "cup.league")
    with at("owner"):
        league("join", "cup.league")
        league("play", "Cup", "--team", "ALD")
        assert "its league takes no fork" in run("fork", in_hand(1), "--at", 1, status=2).stderr
