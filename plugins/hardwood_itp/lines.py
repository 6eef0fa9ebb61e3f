"""The kinds of line on a Fast Action Card. `str` gives each one's tidy spelling, which `reading` parses."""

from typing import Literal, TypeAlias

import attrs

from hardwood_court import Position

SLOTS = ("PG", "G", "F", "PF", "C")
"""The positions as the cards name them (I26)."""

StopKind: TypeAlias = Literal["STEAL", "F(1)", "TO", "AST", "MISSED", "BLOCKED", "F(2)"]


def _words(*words: object) -> str:
    return " ".join(str(word) for word in words if word)


def _slot(position: Position | None) -> str:
    return "" if position is None else SLOTS[position]


def _number(number: int) -> str:
    return f"({number})" if number else ""


@attrs.frozen
class Call:
    """A position, and the number that his rating must reach. With 0 he needs none."""

    position: Position
    number: int = 0

    def __str__(self) -> str:
        return _words(SLOTS[self.position], _number(self.number))


@attrs.frozen
class PassTo:
    calls: tuple[Call, ...]
    anyone: int = 0
    """The GOTO, above 20, with which anyone on the floor qualifies."""
    starred: bool = False
    """The first man carries the press's asterisk."""

    def __str__(self) -> str:
        first, *others = map(str, self.calls)
        anyone = [f"GOTO ({self.anyone})"] if self.anyone else []
        return " or ".join([first + ("*" if self.starred else ""), *others, *anyone])


@attrs.frozen
class Stop:
    """A defensive stop under PASS TO or SHOT, or a press line."""

    kind: StopKind
    number: int
    position: Position | None = None
    """The defender, if he is not the ball handler's own (I31)."""
    on_threes: bool = False
    void_if_safe: bool = False
    void_if_doubling: bool = False
    momentum: bool = False

    def __str__(self) -> str:
        marks = {
            "3PT": self.on_threes,
            "SAFE": self.void_if_safe,
            "DOUBLING": self.void_if_doubling,
            "MOM": self.momentum,
        }
        return _words(self.kind, _slot(self.position), _number(self.number), *(m for m, on in marks.items() if on))


@attrs.frozen
class HomeRoad:
    """The shot number changes for this side, if its team's HRF reaches the threshold (I65)."""

    side: str
    threshold: int

    def __str__(self) -> str:
        return f"{self.side.upper()} ({self.threshold})"


@attrs.frozen
class Contest:
    """One man's chance at a rebound, and who gets it if he fails. With two of those, it is the higher rated."""

    offensive: bool
    call: Call
    other_is_offensive: bool
    others: tuple[Position, ...]

    def __str__(self) -> str:
        kept = not (self.offensive or self.other_is_offensive) and self.others  # I53
        first = f"{'OFF' if self.offensive else 'DEFENSIVE' if kept else 'DEF'} {self.call}"
        side = "" if kept else "OFF" if self.other_is_offensive else "DEF"
        others = "/".join(SLOTS[position] for position in self.others)
        return _words(first, "or", side, "HIGH" if len(self.others) > 1 else "", others) if others else first


@attrs.frozen
class HomeRebound:
    position: Position

    def __str__(self) -> str:
        return f"HOME {SLOTS[self.position]}"


@attrs.frozen
class LooseBall:
    offense_first: bool

    def __str__(self) -> str:
        return f"LOOSE BALL {'OFF' if self.offense_first else 'DEF'}"


@attrs.frozen
class OutOfBounds:
    to_offense: bool

    def __str__(self) -> str:
        return f"{'OFF' if self.to_offense else 'DEF'} OB"


@attrs.frozen
class HeldBall:
    side: str

    def __str__(self) -> str:
        return f"JUMP BALL ({'H' if self.side == 'home' else 'V'})"


ReboundLine: TypeAlias = Contest | HomeRebound | LooseBall | OutOfBounds | HeldBall


@attrs.frozen
class Who:
    """The F (2)? / WHO? section. With no position it means the shooter's defender."""

    position: Position | None
    number: int
    offensive_foul: bool = False
    skipped_if_safe: bool = False

    def __str__(self) -> str:
        first = f"{_slot(self.position) or 'DEF'} ({self.number}){'**' if self.skipped_if_safe else ''}"
        return f"{first} or {'OFF FL' if self.offensive_foul else 'DEF(HIGH)'}"


@attrs.frozen
class AssistTo:
    calls: tuple[Call, ...]
    momentum: bool = False

    def __str__(self) -> str:
        return _words(" or ".join(map(str, self.calls)), "MOM" if self.momentum else "")


@attrs.frozen
class LookUp:
    """One line of ASSIST LOOKUP."""

    positions: tuple[Position, ...]
    number: int

    def __str__(self) -> str:
        return _words(" or ".join(SLOTS[position] for position in self.positions), _number(self.number))


@attrs.frozen
class BreakLine:
    """The FB section."""

    call: Call | None
    steal_only: bool = False
    x_chart: bool = False

    def __str__(self) -> str:
        return _words(self.call, "STL ONLY" if self.steal_only else "", "X CHART" if self.x_chart else "")


@attrs.frozen
class Tip:
    """A jump ball that a jumper wins. The lower rated adds the bonus."""

    position: Position
    bonus: int = 0

    def __str__(self) -> str:
        return _words(SLOTS[self.position], f"+{self.bonus}" if self.bonus else "")


@attrs.frozen
class TippedOut:
    side: str

    def __str__(self) -> str:
        return f"OB:{self.side.upper()}"


@attrs.frozen
class Rejump:
    def __str__(self) -> str:
        return "REJUMP"


JumpLine: TypeAlias = Tip | TippedOut | Rejump
