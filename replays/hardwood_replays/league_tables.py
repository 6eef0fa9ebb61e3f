"""The store's tables for leagues."""

from __future__ import annotations

from typing import TYPE_CHECKING

from hardwood_replays.triggers import append_only

if TYPE_CHECKING:
    from sqlite_utils import Database


def league_tables(db: Database) -> None:
    """A migration."""
    league = [("league", "leagues", "id")]
    db.create_table("leagues", {"id": str, "name": str, "joined": int, "charter": bytes, "components": bytes}, pk="id")
    db.create_table("league_seeds", {"league": str, "seed": str}, pk="league", foreign_keys=league)
    db.create_table(
        "league_entries",
        {"league": str, "number": int, "kind": str, "json": str},
        pk=("league", "number"),
        foreign_keys=league,
    )
    db.create_table(
        "league_games",
        {"league": str, "fixture": str, "game": str},
        pk=("league", "fixture"),
        foreign_keys=[*league, ("game", "games", "id")],
    )
    append_only(db, "leagues", "id = NEW.id OR name = NEW.name")
    append_only(db, "league_seeds", "league = NEW.league")
    append_only(db, "league_entries", "(league = NEW.league AND number = NEW.number)")
    append_only(db, "league_games", "(league = NEW.league AND fixture = NEW.fixture)")
