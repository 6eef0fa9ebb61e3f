"""Counts and lists, as messages give them."""

from collections.abc import Iterable


def some(names: Iterable[object], most: int = 4) -> str:
    """The first few of a list, for a message."""
    names = list(dict.fromkeys(names))
    shown = ", ".join(f"{name!s:.60}" for name in names[:most])
    return shown if len(names) <= most else f"{shown} and {len(names) - most:,} more"


def count_of(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"
