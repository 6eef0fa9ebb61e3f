"""Setting out what a seat sees: as its ruleset would show a person, or else from whatever JSON it gives."""

from collections.abc import Mapping
from typing import Any

from hardwood_core import Grid, Heading, Report
from hardwood_core.board import Board
from hardwood_events import Json


def view_report(board: Board[Any], seat: str | None, view: Json) -> Report:
    title, present = "A spectator sees" if seat is None else f"Seat {seat} sees", board.terms.rules.ruleset.present
    if seat is not None and present:
        return [Heading(title), *present(board.state, seat, "", ()).in_view]
    return [view_grid(title, view)]


def view_grid(title: str, view: Json) -> Grid:
    parts = view.items() if isinstance(view, Mapping) else [("", view)]
    rows = [["" if n else _named(key), line] for key, value in parts for n, line in enumerate(_lines(value))]
    return Grid([title, ""], rows, text_columns=2)


def _named(key: str) -> str:
    return key.replace("_", " ")


def _lines(value: Json) -> list[str]:
    """A list of objects, such as a hand, has a line for each."""
    if isinstance(value, list | tuple) and value and all(isinstance(item, Mapping) for item in value):
        return [_spelt(item) for item in value]
    return [_spelt(value)]


def _spelt(value: Json, inner: bool = False) -> str:
    if isinstance(value, Mapping) and isinstance(label := value.get("label"), str):
        return f"{label}: {value['text']}" if value.get("text") and not inner else label
    if isinstance(value, Mapping):
        text = ", ".join(f"{_named(key)}: {_spelt(item, True)}" for key, item in value.items())
    elif isinstance(value, list | tuple):
        text = ", ".join(_spelt(item, True) for item in value)
    else:
        return "-" if value is None else ("yes" if value else "no") if isinstance(value, bool) else str(value)
    return f"({text})" if inner and text else text or "-"
