import hashlib
import json

import pytest

from hardwood_core import InputError
from hardwood_replays import Record, decode_game, encode_game, read_game, replacing, write_game
from tests import toy
from tests.replays.forging import closed, digest_of, opened

RECORD = Record.of(toy.play("é\u2028"))
FILE = encode_game(RECORD)


def test_a_file_is_canonical_lines_and_a_seal(tmp_path):
    write_game(RECORD, tmp_path / "new" / "game.jsonl")
    assert read_game(tmp_path / "new" / "game.jsonl") == RECORD
    events, seal = opened(FILE)
    assert closed(events, seal) == FILE
    assert seal["digest"] == hashlib.sha256(b"".join(FILE.splitlines(keepends=True)[:-1])).hexdigest()
    assert [digest_of(content) for content in seal["components"].values()] == [events[0]["components"]["deck"]]


@pytest.mark.parametrize(
    "data",
    [
        FILE.replace(b"\n", b"\r\n"),
        b"\xef\xbb\xbf" + FILE,
        b"\n" + FILE.replace(b"\n", b"\n \n\n"),
        FILE.rstrip(),
        FILE.decode().encode("utf-16"),
        "\n".join(json.dumps(dict(reversed(json.loads(line).items()))) for line in FILE.splitlines()).encode(),
    ],
    ids=["CRLF", "BOM", "blank lines", "no last newline", "UTF-16", "reordered, spaced and escaped"],
)
def test_another_spelling_is_the_same_game(data):
    assert decode_game(data) == RECORD


@pytest.mark.parametrize(
    ("number", "line", "cause"),
    [
        (5, b'{"_type":"DiceRolled","fac', "not JSON"),
        (5, b'{"_type":"DiceRolled","faces":[2.0]}', "2.0 is not a whole number"),
        (5, b'{"_type":"DiceRolled","sides":9007199254740992}', "53-bit"),
        (5, b'{"_type":"A","_type":"B"}', "appears twice"),
        (5, b'{"_type":"\xff"}', "not UTF-8"),
        (5, b"[1]", "not an event"),
        (1, b'{"_type":"DiceRolled"}', "begins with GameStarted"),
        (1, b'{"_type":"GameStarted","format":2}', "reads format 1"),
        (len(RECORD.lines) + 1, b'{"_type":"Seal"}', "lacks the field"),
        (len(RECORD.lines) + 2, b'{"_type":"A"}', "follows the seal"),
    ],
)
def test_a_damaged_file_gets_its_line_and_the_cause(number, line, cause):
    lines = FILE.split(b"\n")
    lines[number - 1] = line
    with pytest.raises(InputError, match=f"g.jsonl, line {number}: .*{cause}"):
        decode_game(b"\n".join(lines), "g.jsonl")


def test_an_empty_file_is_called_empty():
    with pytest.raises(InputError, match="is empty"):
        decode_game(b"\n")


def test_a_broken_seal_is_not_mended_by_copying(tmp_path):
    with pytest.raises(InputError, match="changed or damaged"):
        write_game(decode_game(FILE.replace(b'"points":', b'"points":1', 1)), tmp_path / "copy")


def test_a_failed_write_leaves_the_old_file_whole(tmp_path):
    def write_half():
        with replacing(tmp_path / "game") as scratch:
            scratch.write_text("half")
            raise OSError(28, "No space left on device")

    (tmp_path / "game").write_text("old")
    with pytest.raises(InputError, match="No space"):
        write_half()
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]
