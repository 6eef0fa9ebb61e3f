"""The card list, and the commands."""

import json

import pytest

from hardwood_gameon.card_files import SHEET, stand_in
from hardwood_gameon.cards import Time, Type, decks_of, plain
from tests.support import run

SHEET_TEXT = """\
deck,name,copies,type,time,points,rating,matches,effect
OFF&DEF,Slam Dunk,30,Inside-Offense,Offense-Possession,2,80%,,
All-Around,Flight,20,offensive skill,,,,Dunk,no defense
"""


def test_the_stand_in_has_100_cards_of_every_type_and_active_time():
    cards = [card for deck in decks_of(stand_in(), False, False).values() for card in deck]
    assert (len(cards), {card.type for card in cards}, {card.time for card in cards}) == (100, set(Type), set(Time))


def test_synonyms():
    assert (plain("Slam Dunk"), plain("Low-Post"), plain("Lay-Up")) == (plain("Dunk"), plain("Post-Move"), "layup")


def test_a_new_sheet_plays_the_same_game_and_typing_is_never_overwritten(tmp_path):
    run("cards", "new", "gameon", "--out", tmp_path)
    assert "No mistakes" in run("cards", "check", "gameon", tmp_path).stdout
    games = [run("play", "gameon", "--seed", "1", "--json", *more).stdout for more in ([], ["--cards", tmp_path])]
    assert len({json.loads(game)["digest"] for game in games}) == 1
    (tmp_path / SHEET).write_text(SHEET_TEXT)
    assert "exists already" in run("cards", "new", "gameon", "--out", tmp_path, status=2).stderr


def test_typed_cards_play_replay_and_verify(tmp_path):
    (tmp_path / SHEET).write_text(SHEET_TEXT)
    run("play", "gameon", "--cards", tmp_path, "--seed", "1", "--out", tmp_path / "game.jsonl")
    assert "goes up with Slam Dunk 80%" in run("replay", tmp_path / "game.jsonl").stdout
    assert "verified" in run("verify", tmp_path / "game.jsonl").stdout.casefold()
    assert "Slam Dunk 80%" in run("cards", "show", "gameon", "dunk", "--cards", tmp_path).stdout


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("80%", "180", "row 2: rating '180' is not between 0 and 100"),
        ("80%", "", "row 2: rating is blank"),
        ("no defense", "fly", "row 3: effect 'fly' is not one of"),
        (",Dunk,", ",Dink,", "Flight matches 'Dink'"),
        ("Flight", "Pass", "name 'Pass' cannot be used"),
        ("Offense-Possession", "pre", "time must be offense"),
        ("80%,,", "80%,,draw 1", "effect means nothing for the type inside offense"),
        ("offensive skill,,", "support,pre,", "there is none at the time pre"),
        ("All-Around", "team", "no card in the all-around deck"),
    ],
)
def test_a_mistake_is_named(tmp_path, old, new, message):
    (tmp_path / SHEET).write_text(SHEET_TEXT.replace(old, new))
    assert message in run("cards", "check", "gameon", tmp_path, status=2).stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("play gameon --option seats=7", "need the extension"),
        ("play gameon --option seats=5 --option teams=true", "two even teams"),
        ("play gameon --home BOS", "no season or teams"),
        ("cards make gameon --no-fit --out x", "do not come from a season"),
        ("cards show gameon Rebund", "Nearest: Rebound"),
    ],
)
def test_bad_usage_is_explained(arguments, message):
    assert message in run(*arguments.split(), status=2).stderr
