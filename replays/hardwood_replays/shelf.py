"""The store's `components` table: content that is kept once, under its SHA-256."""

from contextlib import suppress
from typing import Any

from hardwood_core import Component
from hardwood_replays.database import Connection
from hardwood_replays.deflating import deflate, inflate

_MOST_REMEMBERED = 1000


class Shelf:
    """No row can be changed, so a damaged one is mended by a spare beside it, under `DIGEST.1`, `DIGEST.2` and on."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._remembered: dict[str, Component] = {}

    def add(self, component: Component) -> None:
        """Call it in a transaction. Afterwards `find` gives the component, even if the store's copy was damaged."""
        digest = component.digest
        [(copies,)] = self._copies("count(*)", digest)
        if not copies or self.find(digest) is None:
            key = f"{digest}.{copies}" if copies else digest
            self._connection.rows("INSERT INTO components VALUES (?, ?)", key, deflate(component.data))

    def find(self, digest: str) -> Component | None:
        """None if it is missing or damaged."""
        if digest in self._remembered:
            return self._remembered[digest]
        for (data,) in self._copies("CAST(data AS BLOB)", digest):
            with suppress(ValueError):
                component = Component.from_data(inflate([data]))
                if component.digest == digest:
                    if len(self._remembered) > _MOST_REMEMBERED:
                        self._remembered.clear()
                    self._remembered[digest] = component
                    return component
        return None

    def _copies(self, column: str, digest: str) -> list[tuple[Any]]:
        query = f"SELECT {column} FROM components WHERE digest BETWEEN ? AND ?"
        return self._connection.rows(query, digest, f"{digest}.~")
