"""A table's game as it stands. The store is the truth: what is kept here only spares running the rules again."""

from threading import Lock

from starlette.requests import Request

from hardwood.web.site import site_of, store_of
from hardwood_core import installed
from hardwood_replays import Sitting
from hardwood_replays.live_tables import LiveTables

MOST_KEPT = 40

_kept: dict[tuple[object, str], Sitting] = {}
_keeping = Lock()


def position_of(sitting: Sitting) -> str:
    """Names the point that a move answers. It says nothing of what the events hold."""
    return f"{sitting.id}.{len(sitting.record.lines)}"


def stored_position(request: Request, game: str) -> str:
    return "{}.{}".format(*LiveTables(store_of(request).connection).head(game))


def sitting_of(request: Request, game: str) -> Sitting:
    """To look at, and never to reply to: other threads have it too."""
    sitting = _kept.get((site_of(request).store, game))
    if sitting is None or position_of(sitting) != stored_position(request, game):
        keep(request, game, sitting := own_sitting(request, game))
    return sitting


def own_sitting(request: Request, game: str) -> Sitting:
    store = store_of(request)
    return Sitting.resume(store, LiveTables(store.connection).head(game)[0], installed())


def keep(request: Request, game: str, sitting: Sitting) -> None:
    key = site_of(request).store, game
    with _keeping:
        _kept.pop(key, None)
        _kept[key] = sitting
        if len(_kept) > MOST_KEPT:
            del _kept[next(iter(_kept))]
