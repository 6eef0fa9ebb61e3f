"""A season's record in the store: its terms, its seed and, until it is over, how far it has got."""

from datetime import UTC, datetime

from hardwood_replays.database import Connection


class Progress:
    """`request` is whatever tells one season from another before its seed is drawn."""

    def __init__(self, connection: Connection, request: str, ruleset: str, terms: str, seed: str) -> None:
        self._connection = connection
        find = "SELECT number, seed FROM seasons WHERE request = ? AND NOT finished"
        with connection.transaction() as conn:
            if not connection.rows(find, request):
                now = datetime.now(UTC).isoformat(timespec="seconds")
                conn.execute(
                    "INSERT INTO seasons VALUES (NULL, ?, ?, ?, ?, ?, 0)", (request, ruleset, terms, seed, now)
                )
            found = connection.rows(find, request)[0]
        self._number: int = found[0]
        self.seed: str = found[1]
        # A power cut may now lose the last few parts with their games, which are then simply played again.
        connection.rows("PRAGMA synchronous = NORMAL")

    def part(self, name: str) -> bytes | None:
        rows = self._connection.rows("SELECT data FROM season_parts WHERE season = ? AND part = ?", self._number, name)
        return bytes(rows[0][0]) if rows else None

    def save_part(self, name: str, data: bytes) -> None:
        """Call it in the transaction that stores the part's games."""
        self._connection.rows("INSERT OR REPLACE INTO season_parts VALUES (?, ?, ?)", self._number, name, data)

    def finish(self) -> None:
        self._connection.rows("PRAGMA synchronous = FULL")
        with self._connection.transaction() as conn:
            conn.execute("UPDATE seasons SET finished = 1 WHERE number = ?", (self._number,))
            conn.execute("DELETE FROM season_parts WHERE season = ?", (self._number,))
