"""The five positions, and where a listed player belongs among them."""

import re
from typing import Final, TypeAlias

from hardwood_events.basketball import PositionName

Position: TypeAlias = int
"""An index into a team's `floor`."""

PG: Final = 0
SG: Final = 1
SF: Final = 2
PF: Final = 3
C: Final = 4
POSITION_NAMES: Final[tuple[PositionName, ...]] = ("PG", "SG", "SF", "PF", "C")

_RANKS = {"PG": 100, "G": 170, "SG": 200, "SF": 300, "F": 340, "PF": 400, "C": 500}
_WORDS = {
    "GUARD": "G",
    "FORWARD": "F",
    "CENTER": "C",
    "CENTRE": "C",
    "GF": "G-F",
    "FG": "F-G",
    "FC": "F-C",
    "CF": "C-F",
}
UNLISTED_RANK = 300
LAST_POINT_RANK = 199
LAST_GUARD_RANK = 250
FIRST_BIG_RANK = 340
FIRST_CENTER_RANK = 500


def read_listing(text: str) -> str:
    """Tidy a listed position, such as `g/f`, to `G-F`. It may be blank."""
    parts = "-".join(_WORDS.get(word, word) for word in re.split(r"[\s,/-]+", text.upper()) if word)
    if parts and not set(parts.split("-")) <= _RANKS.keys():
        raise ValueError("is no position; use PG, SG, SF, PF, C, G or F, or two of them as in G-F")
    return parts


def rank_of(listing: str) -> int:
    """From 100 for a point guard to 500 for a center. The first of several positions counts double."""
    ranks = [_RANKS[part] for part in listing.split("-") if part]
    return (ranks[0] + sum(ranks)) // (len(ranks) + 1) if ranks else UNLISTED_RANK
