"""Canonical JSON: one spelling for each value, so that equal games are equal bytes."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from typing import Any, NoReturn, TypeAlias

import orjson

Json: TypeAlias = "bool | int | str | Sequence[Json] | Mapping[str, Json] | None"

MAX_NESTING = 32
_OPTIONS = orjson.OPT_SORT_KEYS | orjson.OPT_STRICT_INTEGER


class EncodingError(ValueError):
    """A value has no canonical form, or a line is not the event that it claims to be."""


def canonical(value: Json) -> bytes:
    """Spell a value with sorted keys, no spaces and unescaped text. It may hold no float."""
    _check(value, MAX_NESTING)
    return dump(value)


def dump(value: object) -> bytes:
    """Spell a value that is already known to hold only what the format allows."""
    try:
        return orjson.dumps(value, option=_OPTIONS)
    except orjson.JSONEncodeError as error:
        raise EncodingError(str(error)) from None


def parse(text: bytes) -> Any:
    """Read JSON, refusing whatever a second reader might understand differently."""
    try:
        return _DECODER.decode(text.decode())
    except UnicodeDecodeError:
        raise EncodingError("it is not UTF-8 text") from None
    except json.JSONDecodeError as error:
        raise EncodingError(f"it is not JSON ({error.msg.removesuffix(' at')} at column {error.colno})") from None
    except RecursionError:
        raise EncodingError(f"it is nested more than {MAX_NESTING} deep") from None


def sha256(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def is_hex(text: str, size: int = 32) -> bool:
    """Is it that many bytes in lower-case hex, as digests and keys are spelt?"""
    return len(text) == 2 * size and not text.strip("0123456789abcdef")


def _check(value: object, depth: int) -> None:
    if isinstance(value, dict | list | tuple):
        if not depth:
            raise EncodingError(f"it is nested more than {MAX_NESTING} deep")
        for item in value.values() if isinstance(value, dict) else value:
            if type(item) is not str and type(item) is not int:
                _check(item, depth - 1)
    elif value is not None and not isinstance(value, int | str):
        raise EncodingError(f"{value!r} is not a whole number, text, true, false, null, a list or an object")


def _whole_number(text: str) -> int:
    if len(text) > 17:
        raise EncodingError(f"the number {text[:17]}... is too large")
    return int(text)


def _refuse_fraction(text: str) -> NoReturn:
    raise EncodingError(f"{text[:30]} is not a whole number")


def _unique_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise EncodingError(f"the key {key[:30]!r} appears twice")
        found[key] = value
    return found


_DECODER = json.JSONDecoder(
    parse_int=_whole_number,
    parse_float=_refuse_fraction,
    parse_constant=_refuse_fraction,
    object_pairs_hook=_unique_keys,
)
