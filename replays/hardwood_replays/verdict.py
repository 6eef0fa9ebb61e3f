"""What an audit found."""

import re
from collections.abc import Iterable
from typing import Literal

import attrs


@attrs.frozen
class Verdict:
    """Its texts are phrases, with no capital or full stop of their own."""

    verdict: Literal["verified", "refuted", "incomplete"]
    reason: str
    event: int | None = None
    """The first wrong event of a refuted game. The seal counts as the one after the last."""
    clock: str | None = None
    logged: str | None = None
    """That event as the log has it, unless the game is unfinished and has secrets."""
    expected: str | None = None
    """That event as the rules give it."""
    checked: tuple[str, ...] = ()
    """What was found to be in order."""
    unchecked: tuple[str, ...] = ()
    people: tuple[str, ...] = ()
    """The seats whose decisions were a person's, and so need only be legal."""
    coachless: tuple[str, ...] = ()
    """The seats whose recorded coach is not installed, so that their decisions too need only be legal."""
    forked_at: int | None = None
    """For a fork, how many events it claims to share with its parent."""
    parent: str | None = None
    """The digest of a fork's parent, unless the fork is unfinished and has secrets."""

    def __bool__(self) -> bool:
        return self.verdict == "verified"


def listed(words: Iterable[str]) -> str:
    """As in "1, 2 and 3"."""
    *others, last = words
    return f"{', '.join(others)} and {last}" if others else last


def kind_in_words(type_name: str) -> str:
    """`itp.MomentumShifted` is "momentum shifted"."""
    return re.sub(r"(?<=[a-z])(?=[A-Z])", " ", type_name.rpartition(".")[2][:60]).lower()


def sentence(phrase: str) -> str:
    return f"{phrase[:1].upper()}{phrase[1:]}."
