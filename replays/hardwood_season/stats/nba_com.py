"""The two shapes that only NBA.com's tables come in: its API's JSON, and rows pasted over several lines."""

import json
from pathlib import Path

from hardwood_core import InputError
from hardwood_season.stats.headers import ROWS_ABOVE_HEADER, Cells, columns_of


def result_sets(path: Path, text: str) -> list[tuple[str, Cells]]:
    """The tables in an answer from the statistics API."""
    try:
        answer = json.loads(text)
        found = answer.get("resultSets") or answer["resultSet"]
        return [
            (f"table {number}", [[_text(cell) for cell in row] for row in (table["headers"], *table["rowSet"])])
            for number, table in enumerate(found if isinstance(found, list) else [found], 1)
        ]
    except (ValueError, KeyError, TypeError, RecursionError):
        raise InputError(f"{path} looks like JSON, but is no whole answer from NBA.com. Save a table as CSV") from None


def unfolded(grid: Cells) -> Cells:
    """A browser may copy a row as three lines: its rank, the name, and the rest. Join them, on the last one's line."""
    top = next((n for n, line in enumerate(grid[:ROWS_ABOVE_HEADER]) if {"player", "fga"} <= {*columns_of(line)}), None)
    if top is None:
        return grid
    columns = columns_of(grid[top])
    before = columns.index("player")
    if columns[before + 1 : before + 2] != ["team"]:
        return grid
    joined = list(grid)
    for number in range(top + 2, len(grid)):
        name, rest = grid[number - 1], grid[number]
        if _is_alone(name) and len(rest) > 2 and rest[0].isalpha() and rest[1].isdecimal():
            joined[number - 1 : number + 1] = [], [*[""] * before, name[0], *rest]
    return joined


def _is_alone(line: list[str]) -> bool:
    return any(line[:1]) and not any(line[1:])


def _text(cell: object) -> str:
    if isinstance(cell, float):  # four decimals, so that 1.234 cannot be taken for thousands
        return f"{cell:.4f}"
    return "" if cell is None else str(cell)
