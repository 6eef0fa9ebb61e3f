"""The store's schema. Migration n takes a store from version n - 1 to n, and is never edited once released."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sqlite_utils import Database

APPLICATION_ID = 0x48524457  # "HRDW"


def _append_only(db: Database, table: str, same_row: str) -> None:
    refuse = f"BEGIN SELECT RAISE(ABORT, 'the {table} table is append-only'); END"
    db.execute(f"CREATE TRIGGER {table}_no_update BEFORE UPDATE ON {table} {refuse}")
    db.execute(f"CREATE TRIGGER {table}_no_delete BEFORE DELETE ON {table} {refuse}")
    # INSERT OR REPLACE deletes a row without firing a delete trigger.
    db.execute(
        f"CREATE TRIGGER {table}_no_replace BEFORE INSERT ON {table} "
        f"WHEN EXISTS (SELECT 1 FROM {table} WHERE {same_row} OR rowid = NEW.rowid) {refuse}"
    )


def _first_tables(db: Database) -> None:
    game = [("game", "games", "id")]
    db.create_table("games", {"id": str, "ruleset": str, "fixture": str, "stored_at": str}, pk="id")
    db.create_table(
        "batches",
        {"game": str, "first_event": int, "last_event": int, "digest": str, "data": bytes},
        pk=("game", "first_event"),
        foreign_keys=game,
    )
    db.create_table("endings", {"game": str, "digest": str}, pk="game", foreign_keys=game)
    db.create_table("components", {"digest": str, "data": bytes}, pk="digest")
    db.create_table("signatures", {"game": str, "key": str, "signature": str}, foreign_keys=game)
    db.create_table("private_seeds", {"game": str, "seed": str}, pk="game", foreign_keys=game)
    db.create_table("results", {"game": str, "side": str, "name": str, "score": int, "won": int}, foreign_keys=game)
    db.create_table("box_lines", {"game": str}, foreign_keys=game)
    db.table("batches").create_index(["digest"])
    db.table("endings").create_index(["digest"], unique=True)
    db.table("signatures").create_index(["game", "key", "signature"], unique=True)
    db.table("results").create_index(["game"])
    db.table("box_lines").create_index(["game"])
    _append_only(db, "games", "id = NEW.id")
    _append_only(db, "batches", "(game = NEW.game AND last_event >= NEW.first_event)")
    _append_only(db, "endings", "game = NEW.game OR digest = NEW.digest")
    _append_only(db, "components", "digest = NEW.digest")
    _append_only(db, "signatures", "(game = NEW.game AND key = NEW.key AND signature = NEW.signature)")


def _seasons(db: Database) -> None:
    columns = {"request": str, "ruleset": str, "terms": str, "seed": str, "started_at": str, "finished": int}
    db.create_table("seasons", {"number": int, **columns}, pk="number")
    db.create_table(
        "season_parts",
        {"season": int, "part": str, "data": bytes},
        pk=("season", "part"),
        foreign_keys=[("season", "seasons", "number")],
    )
    db.table("games").create_index(["fixture"])
    db.table("batches").create_index(["game", "last_event"])  # a listing then reads no page of events


MIGRATIONS: tuple[Callable[[Database], None], ...] = (_first_tables, _seasons)
