"""The store's tables for leagues."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sqlite_utils import Database


def league_tables(db: Database) -> None:
    """A migration."""
