"""What the viewer draws at one event: why it happened, and the box score after it.

A served page asks for these one at a time. An exported page carries them all, packed.
"""

import base64
import zlib
from collections.abc import Hashable, Iterator
from typing import Any

import attrs
import orjson

from hardwood.explaining import explain_all, explain_event
from hardwood.game import Game
from hardwood_core import Board, Grid, Report, blaming
from hardwood_core.explaining import Explanation


@attrs.frozen
class Moment:
    why: Explanation
    box: tuple[Hashable, ...]


def moment_json(game: Game, number: int) -> bytes:
    why, replay = explain_event(game, number), game._replay
    box = _box(game, replay.board(number)) if replay else _frozen(game._report())
    return orjson.dumps(attrs.asdict(Moment(why, box)))


def packed_moments(game: Game) -> str:
    """A list of parts in which the last is the list of moments, deflated and in base 64.

    A list or object holds the places of its members, so that a row or a card which recurs is written once.
    """
    parts: list[Any] = []
    places: dict[Hashable, int] = {}

    def place(value: Any) -> int:
        key: tuple[object, object] = (type(value), value)  # since 1 == True
        found = places.get(key)
        if found is None:
            if isinstance(value, tuple):
                value = [place(member) for member in value]
            elif attrs.has(type(value)):
                value = {name: place(member) for name, member in attrs.asdict(value, recurse=False).items()}
            found = places[key] = len(parts)
            parts.append(value)
        return found

    parts.append([place(Moment(why, box)) for why, box in zip(explain_all(game), _boxes(game), strict=True)])
    return base64.b64encode(zlib.compress(orjson.dumps(parts), 9)).decode()


def final_box(game: Game) -> Report:
    board = game._board()
    return _report(game, board) if board else game._report()


def _boxes(game: Game) -> Iterator[tuple[Hashable, ...]]:
    if game._replay is None:
        yield from [_frozen(game._report())] * len(game._record.lines)
        return
    board = Board(game._replay.terms)
    box = None
    for event in game._replay.events:
        board.fold([event])
        if box is None or board.folds[type(event)]:
            box = _box(game, board)
        yield box


def _box(game: Game, board: Board[Any]) -> tuple[Hashable, ...]:
    return _frozen(_report(game, board))


def _report(game: Game, board: Board[Any]) -> Report:
    """A seat's copy also shows what that seat held."""
    if game.seat is None:
        with blaming(game.ruleset, "reporting the game"):
            return game._result(board)
    then = Game(game._record)
    then._last_board = board
    return then._report()


def _frozen(report: Report) -> tuple[Hashable, ...]:
    return tuple(
        Grid(tuple(part.header), tuple(map(tuple, part.rows)), tuple(part.footer), part.text_columns)
        if isinstance(part, Grid)
        else part
        for part in report
    )
