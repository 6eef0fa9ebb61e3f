"""A seat's copy of the built-in games, searched byte by byte for what it must not hold."""

import json
import re
import sqlite3
import zlib
from collections import Counter
from contextlib import closing

import pytest

import hardwood
from hardwood_core.chance import commitment
from hardwood_events import CardDealt
from hardwood_gameon.cards import Deck
from tests.support import run
from tests.web.viewer_support import with_moments

SEED = "a-very-private-seed"
FILES = ("g.jsonl", "g.txt", "g.csv", "g.html", "g.db")

pytestmark = pytest.mark.filterwarnings("ignore::hardwood.HardwoodWarning")


def outputs(game, seat, folder):
    """By name, all that the commands give a seat. The store's batches are unpacked, or they would hide a leak."""
    shown = {flag: run("replay", game.id, "--seat", seat, flag).output for flag in ("--detail", "--json")}
    for name in FILES:
        said = run("export", game.id, "--seat", seat, "--out", folder / name).output
        shown[name] = with_moments((folder / name).read_text("latin-1")) + said
    with closing(sqlite3.connect(folder / "g.db")) as store:
        for (table,) in store.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall():
            cells = [cell for row in store.execute(f"SELECT * FROM [{table}]") for cell in row]
            packed = [cell for cell in cells if isinstance(cell, bytes) and cell.startswith(b"x")]
            shown["g.db"] += "".join(zlib.decompress(cell).decode() for cell in packed)
    return shown


def assert_no_seed_or_digest(game, shown):
    secrets = [SEED, commitment(SEED)[:10], game.digest[:10], game.id, '"Seal"']
    assert [(name, secret) for name, text in shown.items() for secret in secrets if secret in text] == []


@pytest.mark.parametrize(
    ("seat", "options"),
    [
        ("1", {}),
        ("2", {"seats": 4, "teams": True}),
        pytest.param("8", {"seats": 8, "extension": True, "mode": "period"}, marks=pytest.mark.slow),
    ],
)
def test_a_gameon_seat_gets_no_other_hand_and_its_file_replays(seat, options, tmp_path):
    game = hardwood.play("gameon", seed=SEED, options=options)
    shown = outputs(game, seat, tmp_path)
    assert_no_seed_or_digest(game, shown)
    dealt = [event for event in game.events if isinstance(event, CardDealt)]
    for name in ("g.jsonl", "g.db"):
        assert [e for e in dealt if (e.line.decode().strip() in shown[name]) != (e.seat == seat)] == []
        assert set(re.findall(r'"without":(.)', shown[name])) == {"n"}  # null: a list would name the cards in hands
    told = set(re.findall(r"Player (\d) draws (?!a card)", shown["--detail"]))
    assert told == {seat}

    # The card list is public, so a name gives a card away only where the list is not printed.
    state = game._board().state
    known = [state.decks[Deck(e.deck)][e.card] for e in game.events if e.type_name.startswith("gameon.Card")]
    known += state.hand(seat)
    unseen = {card.label for other in state.seats for card in state.hand(other)} - {card.label for card in known}
    unseen = {label for label in unseen if label != "Rebound"}  # a word of the game, too
    assert unseen
    prose = ("--detail", "--json", "g.txt", "g.csv", "g.html")
    assert [(name, label) for name in prose for label in unseen if label in shown[name]] == []

    again = run("replay", tmp_path / "g.jsonl", "--json").stdout
    assert json.loads(again) == json.loads(shown["--json"])
    assert json.loads(again)["score"] == game.score


def test_a_hand_is_printed_a_card_to_a_line():
    game = hardwood.play("gameon", seed=SEED)
    hand = hardwood.replay(game.id, seat=1).summary(at=16)["view"]["hand"]
    lines = run("replay", game.id, "--seat", "1", "--at", "16").stdout.partition("Seat 1 sees")[2].splitlines()
    starts = [line.partition("  ")[0] for line in lines]
    labels = [card["label"] for card in hand]
    assert len(labels) == 5
    counted = [label if n == 1 else f"{label} x{n}" for label, n in Counter(labels).items()]
    assert [start for start in starts if start in counted] == counted


@pytest.mark.parametrize(
    "ruleset", ["itp", *(pytest.param(name, marks=pytest.mark.slow) for name in ("hoops", "fastbreak"))]
)
def test_a_five_a_side_seat_gets_the_same_box_score_and_no_seed(ruleset, tmp_path):
    game = hardwood.play(ruleset, seed=SEED)
    shown = outputs(game, "home", tmp_path)
    assert_no_seed_or_digest(game, shown)
    again = json.loads(run("replay", tmp_path / "g.jsonl", "--json").stdout)
    assert again == json.loads(shown["--json"])
    assert again["box"] == json.loads(json.dumps(game.summary()["box"]))
