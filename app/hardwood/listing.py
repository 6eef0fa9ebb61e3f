"""A stored game as the Python API lists it."""

from collections.abc import Mapping

import attrs

import hardwood_replays as replays


@attrs.frozen(kw_only=True)
class Listing:
    """Its fields are the keys of `hardwood games --json`."""

    id: str
    ruleset: str
    stored_at: str
    events: int
    finished: bool
    digest: str | None
    """None until the game is over, since hidden cards could be worked out from it."""
    score: Mapping[str, int]
    """By side, and empty until the game is over."""
    names: Mapping[str, str]
    """Likewise."""
    forked_at: int | None
    """For a fork, how many events it shares with its parent."""
    parent: str | None
    """For a finished fork, its parent's digest."""
    parent_id: str | None
    """For a fork whose parent is in the same store."""
    successor: str | None
    """The fork that took the place of this unfinished game."""


def listing_of(stored: replays.Listing) -> Listing:
    return Listing(
        id=stored.id,
        ruleset=stored.ruleset,
        stored_at=stored.stored_at,
        events=stored.events,
        finished=stored.finished,
        digest=stored.digest,
        score=stored.score,
        names={each.side: each.name for each in stored.results},
        forked_at=stored.fork.at if stored.fork else None,
        parent=stored.fork.parent if stored.fork else None,
        parent_id=stored.parent_id,
        successor=stored.successor,
    )
