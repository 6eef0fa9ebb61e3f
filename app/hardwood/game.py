"""A game as the Python API gives it."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

from hardwood.play_by_play import Play, tell, tell_raw
from hardwood_core import Board, Grid, InputError, NotInstalled, Played, Report, installed
from hardwood_events import Event, parse
from hardwood_replays import Record, Replay, ending_of


class Game:
    """A log, and what follows from folding it. Get one from `play`, `replay` or `import_game`.

    Where a method takes `at`, it shows the game as it stood after that event, counted from 1.
    """

    def __init__(self, record: Record, id: str | None = None, played: Played[Any] | None = None) -> None:
        self.id = id
        """Its id in the store, or None if it is not stored."""
        self._record = record
        self._played = played

    def __repr__(self) -> str:
        return f"<Game of {self.ruleset}: {len(self._record.lines)} events, digest {self.digest[:10]}>"

    @property
    def ruleset(self) -> str:
        return self._record.start.ruleset

    @property
    def digest(self) -> str:
        """The SHA-256 of its event lines."""
        return self._record.digest

    @property
    def finished(self) -> bool:
        return self._record.finished

    @property
    def seed(self) -> str | None:
        """None until the game is over."""
        seed = parse(self._record.lines[-1]).get("seed") if self.finished else None
        return seed if isinstance(seed, str) else None

    @property
    def events(self) -> Sequence[Event]:
        """Raises NotInstalled if the ruleset is missing."""
        if self._replay is None:
            raise NotInstalled(self._missing)
        return tuple(self._replay.events)

    @property
    def score(self) -> Mapping[str, int]:
        return self._score(self._board())

    def summary(self, at: int | None = None) -> dict[str, Any]:
        """What `--json` prints."""
        board = self._board(at)
        count = len(self._record.lines) if at is None else at
        summarise = board.terms.rules.ruleset.summary if board else None
        return {
            **(summarise(board.state) if board and summarise else {}),
            "id": self.id,
            "ruleset": self.ruleset,
            "digest": self.digest,
            "events": count,
            "finished": self.finished and count >= len(self._record.lines) - 1,
            "score": self._score(board),
            "seed": self.seed,
        }

    def box_score(self, at: int | None = None) -> str:
        """The result as text."""
        from hardwood.text import set_report

        return set_report(self._report(at))

    def play_by_play(self, at: int | None = None, *, detail: bool = False) -> list[Play]:
        """With `detail`, each card, roll and decision too."""
        self._check(at)
        return tell(self._replay, at, detail) if self._replay else list(tell_raw(self._record.lines[:at]))

    def _report(self, at: int | None = None) -> Report:
        board = self._board(at)
        ruleset = board.terms.rules.ruleset if board else None
        if board and ruleset and ruleset.report:
            return ruleset.report(board.state)
        names = ruleset.names(board.state) if board and ruleset and ruleset.names else {}
        return [Grid(["", "Score"], [[names.get(side, side), points] for side, points in self._score(board).items()])]

    def _score(self, board: Board[Any] | None) -> dict[str, int]:
        if board:
            return dict(board.terms.rules.ruleset.score(board.state))
        ending = ending_of(self._record)
        return dict(ending.score) if ending else {}

    def _board(self, at: int | None = None) -> Board[Any] | None:
        """None if the ruleset is not installed."""
        self._check(at)
        if at is None:
            return self._last_board
        if self._replay is None:
            raise NotInstalled(f"the state at event {at} cannot be shown, because {self._missing}")
        return self._replay.board(at)

    def _check(self, at: int | None) -> None:
        if at is not None and not 1 <= at <= len(self._record.lines):
            raise InputError(f"there is no event {at}: this game's are 1 to {len(self._record.lines)}")

    @cached_property
    def _last_board(self) -> Board[Any] | None:
        if self._played:
            return self._played.board
        return self._replay.board() if self._replay else None

    @cached_property
    def _replay(self) -> Replay | None:
        if self._played:
            return Replay(self._played.board.terms, self._played.events)
        try:
            return Replay.of(self._record, installed())
        except NotInstalled as error:
            self._missing = str(error)
            return None
