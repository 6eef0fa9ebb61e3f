"""The store's tables for the browser's live tables."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sqlite_utils import Database


def live_tables(db: Database) -> None:
    """A migration."""
