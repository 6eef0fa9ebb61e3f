"""Setting a scene on a screen of a given size. The last plays take whatever room is left."""

import textwrap
from collections.abc import Iterator, Sequence
from itertools import zip_longest

import attrs
import click
from rich.cells import cell_len, set_cell_size

from hardwood.asking import Scene
from hardwood.play_by_play import Play
from hardwood.text import inert
from hardwood_core import Grid, Heading, Report

FEWEST_PLAYS = 2


@attrs.frozen
class Prompt:
    """The foot of a screen."""

    title: str
    choices: Sequence[tuple[str, str]] = ()
    """Each has a label and perhaps a note. They are numbered from 1."""
    enter: str = ""
    """What Enter alone does."""
    hint: str = ""


def bold(text: str) -> str:
    return click.style(text, bold=True)


def dim(text: str) -> str:
    return click.style(text, dim=True)


def set_screen(scene: Scene, prompt: Prompt, game: str, notice: str, news: int, size: tuple[int, int]) -> list[str]:
    """It leaves a row to type on. Plays up to event `news` have been seen before, and are dim."""
    width, rows = size[0] - 1, size[1] - 1
    head = [*_scoreboard(scene, game, width), *wrap(scene.situation, width)]
    for brevity in range(3):  # cut prose to a line: first what is in view, then the notes on choices
        view = set_view(scene.in_view, width, brevity > 0)
        foot = [*_foot(prompt, width, brevity > 1), *(click.style(line, fg="yellow") for line in wrap(notice, width))]
        room = rows - len(head) - len(view) - len(foot) - 2
        if room >= FEWEST_PLAYS:
            break
    if room < 0 and view:
        view = [*view[: max(0, len(view) + room - 1)], dim("Type view to see the rest.")]
    gap = [""] if view and room > FEWEST_PLAYS + 1 else []
    room = max(0, room - len(gap))
    plays = set_plays(scene.plays[-room:], width, news)[-room:] if room else []
    return [*head, dim("-" * width), *plays, *[""] * (room - len(plays)), *gap, *view, dim("-" * width), *foot]


def set_plays(plays: Sequence[Play], width: int, news: int = 0) -> list[str]:
    margin = max((cell_len(inert(play.clock)) for play in plays), default=0)
    return [
        dim(line) if play.event <= news else line
        for play in plays
        for line in wrap(play.text, width, f"{_pad(inert(play.clock), margin)}  " * bool(margin) + "  " * play.detail)
    ]


def set_view(report: Report, width: int, brief: bool = False) -> list[str]:
    """Grids stand side by side where they fit."""
    lines: list[str] = []
    beside: list[str] = []
    for part in report:
        if not isinstance(part, Grid):
            beside = []
            lines += map(bold, wrap(part.text, width)) if isinstance(part, Heading) else wrap(part, width)
            continue
        grid = [*_grid(part, width, brief)]
        left = max(map(_width, beside), default=0) + 3
        if beside and left + max(map(_width, grid)) <= width:
            lines[-len(beside) :] = [_pad(one, left) + two for one, two in zip_longest(beside, grid, fillvalue="")]
            beside = []
        else:
            lines += grid
            beside = grid
    return [line.rstrip() for line in lines]


def wrap(text: str, width: int, margin: str = "", brief: bool = False) -> list[str]:
    """The margin, which is inert already, starts the first line, and the others hang under it."""
    room, text = max(10, width - _width(margin)), inert(text)
    if brief and cell_len(text) > room:
        return [margin + set_cell_size(text, room - 3) + "..."]
    lines = textwrap.wrap(text, room, break_on_hyphens=False) or [""] * bool(margin)
    return [(" " * _width(margin) if n else margin) + line for n, line in enumerate(lines)]


def _scoreboard(scene: Scene, game: str, width: int) -> list[str]:
    sides = [f"{side.name} {side.points}" for side in scene.score]
    lines = wrap("   ".join(filter(None, [*sides, scene.clock])), width) or [""]
    label = f"game {game}"
    corner = dim(label) if _width(lines[0]) + len(label) + 2 <= width else ""
    return [_pad(bold(lines[0]), width - len(label)) + corner if corner else bold(lines[0]), *map(bold, lines[1:])]


def _foot(prompt: Prompt, width: int, brief: bool) -> Iterator[str]:
    yield from map(bold, wrap(prompt.title, width))
    digits = len(str(len(prompt.choices)))
    cells = [
        f"{click.style(str(n).rjust(digits), fg='cyan')} {inert(label)}"
        for n, (label, _) in enumerate(prompt.choices, 1)
    ]
    if any(note for _, note in prompt.choices):
        widest = max(map(_width, cells))
        for cell, (_, note) in zip(cells, prompt.choices, strict=True):
            yield from wrap(note, width, _pad(cell, widest + 2), brief) if note else [cell]
    elif cells:
        yield from _columns(cells, width)
    if prompt.enter:
        yield from wrap(prompt.enter, width, click.style("Enter", fg="cyan") + " ")
    yield from map(dim, wrap(prompt.hint, width))


def _columns(cells: Sequence[str], width: int) -> list[str]:
    """In as few rows as fit, read downward."""
    for rows in range(1, len(cells) + 1):
        columns = [cells[start : start + rows] for start in range(0, len(cells), rows)]
        widths = [max(map(_width, column)) + 2 for column in columns]
        if sum(widths) - 2 <= width:
            break
    return ["".join(map(_pad, row, widths)).rstrip() for row in zip_longest(*columns, fillvalue="")]


def _grid(grid: Grid, width: int, brief: bool) -> Iterator[str]:
    rows = [[inert(str(cell)) for cell in row] for row in (grid.header, *grid.rows, *filter(None, [grid.footer]))]
    widths = [max(map(cell_len, column)) for column in zip_longest(*rows, fillvalue="")]
    prose = grid.text_columns >= len(widths) > 1
    for n, row in enumerate(rows):
        cells = [
            _pad(cell, room) if column < grid.text_columns else " " * (room - cell_len(cell)) + cell
            for column, (cell, room) in enumerate(zip(row, widths, strict=False))
        ]
        lines = wrap(row[-1], width, "  ".join(cells[:-1]) + "  ", brief) if prose else [" ".join(cells)]
        yield from lines if n else map(bold, lines)


def _width(text: str) -> int:
    return cell_len(click.unstyle(text))


def _pad(text: str, width: int) -> str:
    return text + " " * (width - _width(text))
