"""Waking the browsers that wait for a table's next move. All of it runs on the event loop."""

from asyncio import Event
from collections.abc import Iterator
from contextlib import contextmanager


class Bell:
    def __init__(self) -> None:
        self._listeners: dict[Event, str] = {}
        self._closed = False

    @contextmanager
    def listening(self, game: str) -> Iterator[Event]:
        """Begin before looking at the game, so that no move falls between the look and the wait."""
        rung = Event()
        if self._closed:
            rung.set()
        self._listeners[rung] = game
        try:
            yield rung
        finally:
            del self._listeners[rung]

    def ring(self, game: str) -> None:
        for rung, awaited in self._listeners.items():
            if awaited == game:
                rung.set()

    def close(self) -> None:
        """The server is stopping, and must not wait for them."""
        self._closed = True
        for rung in self._listeners:
            rung.set()
