"""What the store holds, without reading any log."""

from collections.abc import Mapping

import attrs

from hardwood_replays.database import Connection
from hardwood_replays.record import Fork
from hardwood_replays.results import Result

_GAMES = """
SELECT id, ruleset, stored_at, coalesce((SELECT max(last_event) FROM batches WHERE game = id), 0),
    endings.digest, at, parent, successor,
    (SELECT game FROM batches WHERE batches.digest = parent AND batches.game != id ORDER BY rowid LIMIT 1)
FROM games
LEFT JOIN endings ON endings.game = id
LEFT JOIN forks ON forks.game = id
LEFT JOIN closings ON closings.game = id
ORDER BY games.rowid DESC LIMIT ?
"""


@attrs.frozen
class Listing:
    """A stored game, as `hardwood games` lists it."""

    id: str
    ruleset: str
    stored_at: str
    events: int
    digest: str | None
    """None until the game is over, since hidden cards could be worked out from it."""
    finished: bool
    results: tuple[Result, ...]
    fork: Fork | None = None
    """Its `parent` is None until the game is over, like `digest`."""
    successor: str | None = None
    """The game that took the place of this unfinished one, which can no longer be played."""
    parent_id: str | None = None
    """The game that this is a fork of, if that is in the same store."""

    @property
    def score(self) -> Mapping[str, int]:
        return {result.side: result.score for result in self.results}


def list_games(connection: Connection, last: int | None) -> list[Listing]:
    rows = connection.rows(_GAMES, -1 if last is None else last)
    # Read second, and by the same rows, so that a game which another writer adds meanwhile shifts nothing.
    oldest = rows[-1][0] if rows else None
    since = "WHERE game IN (SELECT id FROM games WHERE rowid >= (SELECT rowid FROM games WHERE id = ?))"
    chosen, values = ("", ()) if last is None else (since, (oldest,))
    results: dict[str, list[Result]] = {}
    for game, side, name, score, won in connection.rows(f"SELECT * FROM results {chosen} ORDER BY rowid", *values):
        results.setdefault(game, []).append(Result(side, name, score, bool(won)))
    return [
        Listing(
            game,
            ruleset,
            stored_at,
            events,
            digest,
            digest is not None,
            tuple(results.get(game, ())),
            at and Fork(at, digest and parent),
            successor,
            parent_id,
        )
        for game, ruleset, stored_at, events, digest, at, parent, successor, parent_id in reversed(rows)
    ]
