"""No game file, and no damage to a store, gets past an error that names it."""

import json
import zlib
from contextlib import suppress
from functools import cache

import pytest
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st

import hardwood
from hardwood.cli import main
from hardwood.exports import FORMATS
from hardwood_core import InputError
from hardwood_replays import Record, Store, StoreError, decode_game, encode_game
from tests import toy
from tests.fuzz.mutations import chance, fuzzing, mutate_bytes, mutate_json, refusing
from tests.replays.forging import closed, opened, swap_component
from tests.support import ROOT

GAMES = ["itp-1-with-fastbreak", "hoops-1-with-fastbreak", "fastbreak-1-basic", "gameon-1-basic"]
TOY = Record.of(toy.play())


@cache
def golden(name):
    events, seal = opened((ROOT / "replays" / "golden" / f"{name}.jsonl").read_bytes())
    kinds = {}
    for number, event in enumerate(events):
        kinds.setdefault(event["_type"], []).append(number)
    words = sorted({value for event in events for value in event.values() if isinstance(value, str)})
    return events, seal, [*kinds.values()], words


def forged(name, part, random):
    events, seal, kinds, words = golden(name)
    events, seal = [json.loads(json.dumps(events[0])), *events[1:]], {**seal, "components": {**seal["components"]}}
    at = random.choice(random.choice(kinds))  # each kind of event is as likely as another
    if part == "terms":
        events[0] = mutate_json(events[0], random, words)
    elif part == "component":
        which, digest = random.choice([*events[0]["components"].items()])
        swap_component(events, seal, which, mutate_json(seal["components"][digest], random, words))
    elif random.random() < 0.3:
        events[at : at + random.randint(0, 1)] = [events[random.choice(random.choice(kinds))]] * random.randint(0, 9)
    else:
        events[at] = {**events[at], **dict(changed_fields(events[at], random, words))}
    if random.random() < 0.5:  # unfinished, so that the dice and cards come from the log
        events = events[: min(at + 50, len(events) - 2)]
    return closed(events, seal)


def changed_fields(event, random, words):
    for field in random.choices([key for key in event if key != "_type"] or ["x"], k=random.randint(1, 2)):
        yield field, mutate_json(event.get(field), random, words)


@fuzzing(200)
@given(chance, st.binary(max_size=40))
def test_bytes_are_refused_or_read_as_a_game_that_can_be_written_again(random, noise):
    for data in (noise, mutate_bytes(encode_game(TOY), random)):
        try:
            record = decode_game(data)
        except InputError:
            continue
        assert decode_game(encode_game(record)).lines == record.lines


@pytest.mark.parametrize("part", ["terms", "event", "component"])
@pytest.mark.parametrize("name", [*(pytest.param(name, marks=pytest.mark.slow) for name in GAMES[:3]), GAMES[3]])
@fuzzing(3)
@given(random=chance)
def test_a_forged_game_gets_a_verdict_or_an_error_from_every_command(tmp_path, name, part, random):
    path = tmp_path / "game.jsonl"
    path.write_bytes(forged(name, part, random))
    with refusing():
        assert hardwood.verify(path).verdict in ("verified", "refuted", "incomplete")
    seat = ("--seat", golden(name)[0][0]["seats"][0])
    commands = [
        ("replay", "--detail", *random.choice([(), seat, ("--json",)])),
        ("export", "--format", random.choice([*FORMATS]), "--out", tmp_path / "out", *random.choice([(), seat])),
        random.choice([("import",), ("fork", "--json", "--at", random.randint(1, 200))]),
    ]
    for command in commands:
        status, errors = attempt(*command, path)
        assert status == 0 or (status == 2 and "Error: " in errors)


@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
def test_no_number_in_an_event_sets_how_long_a_replay_takes(tmp_path, name):
    """Were one to size a loop or a list, this would never end."""
    events, seal, kinds, _ = golden(name)
    for at, *_ in kinds[1:]:
        for field in (key for key, value in events[at].items() if type(value) is int):
            huge = {**events[at], field: 2**53 - 1}
            (tmp_path / "game").write_bytes(closed([*events[:at], huge, *events[at + 1 : at + 30]], seal))
            status, errors = attempt("replay", "--detail", tmp_path / "game")
            assert status in (0, 2)
            assert "MemoryError" not in errors


def attempt(*arguments):
    result = CliRunner().invoke(main, [*map(str, arguments)], catch_exceptions=False)
    return result.exit_code, result.stderr


@pytest.mark.parametrize("table", ["batches", "components"])
@fuzzing(30)
@given(random=chance)
def test_a_stored_game_comes_back_as_it_was_or_is_called_damaged(tmp_path, table, random):
    with Store(tmp_path / "games.db") as store, suppress(InputError), store.transaction():
        game, rows = store.add(TOY, None), store.connection.rows
        [(data,)] = rows(f"SELECT data FROM {table}")
        repacked = zlib.compress(mutate_bytes(zlib.decompress(data), random))
        rows(f"DROP TRIGGER {table}_no_update")
        rows(f"UPDATE {table} SET data = ?", random.choice([mutate_bytes(data, random), repacked, None, 5, "text"]))
        try:
            found = store.get(game)
        except StoreError as error:
            found = str(error)
        assert found == TOY or found.startswith(f"game {game} is damaged")
        raise InputError  # rolls the damage back
