"""Hardwood's folder, which holds the store and any seasons kept by name."""

import os
from pathlib import Path

from hardwood_replays import Store


def home_folder() -> Path:
    if folder := os.environ.get("HARDWOOD_HOME"):
        return Path(folder).expanduser()
    import platformdirs

    return platformdirs.user_data_path("hardwood", appauthor=False)


def store_path() -> Path:
    return home_folder() / "games.db"


def open_store() -> Store:
    return Store(store_path())


def named_season(season: str) -> str:
    """A folder as given, or else one of that name under `seasons` in Hardwood's folder."""
    if not season or os.path.exists(season):  # noqa: PTH110 - unlike Path.exists, it never raises
        return season
    kept = home_folder() / "seasons" / season
    return str(kept) if os.path.isdir(kept) else season  # noqa: PTH112
