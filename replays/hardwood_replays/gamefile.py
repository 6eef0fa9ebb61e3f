"""Game files: JSON Lines, closed by a seal. docs/file-format.md specifies them."""

import codecs
from functools import lru_cache
from pathlib import Path
from typing import Any

import attrs

from hardwood_core import MAX_EVENTS, Component, InputError
from hardwood_events import FORMAT, EncodingError, canonical, parse, structure, unstructure
from hardwood_replays.files import write_whole
from hardwood_replays.record import Record, Seal, SeatCopy

MAX_FILE_BYTES = 32 << 20
_SHORT_LINE = 300
_LAST_LINES: dict[str, type[Seal] | type[SeatCopy]] = {"Seal": Seal, "SeatCopy": SeatCopy}


def encode_game(record: Record) -> bytes:
    """The bytes of a game's file."""
    components = b",".join(
        b'"%b":%b' % (key.encode(), record.components[key].data) for key in sorted(record.components)
    )
    if record.copy:
        last = b'{"_type":"SeatCopy","components":{%b},"events":%d,"seat":%b}\n'
        return record.data + last % (components, len(record.lines), canonical(record.seat))
    seal = b'{"_type":"Seal","components":{%b},"digest":"%b","events":%d,"signatures":%b}\n' % (
        components,
        record.digest.encode(),
        len(record.lines),
        canonical([unstructure(signature) for signature in record.signatures]),
    )
    return record.data + seal


def write_game(record: Record, path: Path) -> None:
    require_intact(record)
    write_whole(path, encode_game(record))


def require_intact(record: Record) -> None:
    """Refuse to copy a game whose seal is broken or absent, since the copy would get a sound one."""
    if not record.sealed:
        raise InputError("the file stops before its seal, so it was cut short and lacks the game's cards")
    if record.seal_fault:
        raise InputError(f"{record.seal_fault}, so the file was changed or damaged. `hardwood verify` shows where")


def read_game(path: Path) -> Record:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}") from None
    return decode_game(data, str(path))


def decode_game(data: bytes, name: str = "the file") -> Record:
    """Read a game file's bytes. Line ends, blank lines, spacing, key order and a byte-order mark do not matter."""
    if len(data) > MAX_FILE_BYTES:
        raise InputError(f"{name} is larger than {MAX_FILE_BYTES >> 20} MB, which no game is")
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        try:
            data = data.decode("utf-16").encode()  # what PowerShell's > makes of a file
        except UnicodeError:
            raise InputError(f"{name} begins as UTF-16 text, but is damaged") from None
    lines: list[bytes] = []
    seal: Any = None
    for number, text in enumerate(data.removeprefix(codecs.BOM_UTF8).split(b"\n", 3 * MAX_EVENTS), 1):
        if not text or text.isspace():
            continue
        try:
            if seal is not None:
                raise EncodingError("it follows the seal, which must be last")
            if len(lines) > MAX_EVENTS:
                raise EncodingError(f"a game has at most {MAX_EVENTS:,} events")
            if lines and len(text) < _SHORT_LINE and (line := _short_event(text)):
                lines.append(line)
                continue
            fields = _fields(text)
            if not lines:
                _check_first(fields)
            if fields["_type"] in _LAST_LINES:
                kind = _LAST_LINES[fields.pop("_type")]
                seal = structure(fields, kind)
            else:
                lines.append(canonical(fields) + b"\n")
        except EncodingError as error:
            raise InputError(f"{name}, line {number}: {error}") from None
    if not lines:
        raise InputError(f"{name} is empty")
    return Record(lines, {}, sealed=False) if seal is None else _sealed(lines, seal)


@lru_cache(1 << 15)
def _short_event(text: bytes) -> bytes | None:
    fields = _fields(text)
    return None if fields["_type"] in _LAST_LINES else canonical(fields) + b"\n"


def _fields(text: bytes) -> dict[str, Any]:
    fields = parse(text)
    if not isinstance(fields, dict) or not isinstance(fields.get("_type"), str):
        raise EncodingError("it is not an event, which is a JSON object with a _type")
    return fields


def _check_first(fields: dict[str, Any]) -> None:
    if fields["_type"] != "GameStarted":
        raise EncodingError(f"a game begins with GameStarted, not {fields['_type']!r:.40}")
    if fields.get("format") != FORMAT:
        raise EncodingError(f"this Hardwood reads format {FORMAT}, and the file has {fields.get('format')!r:.20}")


def _sealed(lines: list[bytes], seal: Seal | SeatCopy) -> Record:
    claimed = {digest: Component(content) for digest, content in seal.components.items()}
    components = {each.digest: each for each in claimed.values()}
    if isinstance(seal, Seal):
        record = Record(lines, components, seal.signatures)
    else:
        record = Record(lines, components, copy=True, seat=seal.seat)
    if isinstance(seal, Seal) and seal.digest != record.digest:
        fault = "the seal's digest is not that of the events"
    elif seal.events != len(lines):
        fault = f"the seal counts {seal.events} events, and there are {len(lines)}"
    elif any(digest != component.digest for digest, component in claimed.items()):
        fault = "a component in the seal does not match its SHA-256"
    elif set(claimed) != _named_components(record):
        fault = "the seal does not hold exactly the components that the game began with"
    else:
        return record
    return attrs.evolve(record, seal_fault=fault)


def _named_components(record: Record) -> set[str] | None:
    try:
        return set(record.start.components.values())
    except InputError:
        return None
