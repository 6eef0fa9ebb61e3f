"""What a ruleset has to show, as plain text and grids that any screen can set."""

from collections.abc import Sequence
from typing import TypeAlias

import attrs


@attrs.frozen
class Grid:
    """A table. Its first `text_columns` are set left, the rest right."""

    header: Sequence[str]
    rows: Sequence[Sequence[str | int]]
    footer: Sequence[str | int] = ()
    text_columns: int = 1


@attrs.frozen
class Heading:
    text: str


Report: TypeAlias = Sequence[Heading | Grid | str]
"""Headings, grids and paragraphs, in order. All of it is text, never markup."""
