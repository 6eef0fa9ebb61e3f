"""The kinds of line on a play action card. `str` gives each one's tidy spelling, which `reading` parses."""

from typing import Literal, TypeAlias

import attrs

from hardwood_court import Position
from hardwood_court.positions import POSITION_NAMES

Party: TypeAlias = Literal["Offense", "Defense", "Home", "Visitor"]
PressResult: TypeAlias = Literal["Break Press", "FB", "Basket", "F(1)", "F(2)", "TO", "Steal"]


def _words(*words: object) -> str:
    return " ".join(str(word) for word in words if word)


def _name(position: Position | None) -> str:
    return "" if position is None else POSITION_NAMES[position]


def _die(up_to: int) -> str:
    return f"1-{up_to}" if up_to < 6 else ""


@attrs.frozen
class Handler:
    """Who has the ball: the man at a position or, on an X card, anyone whose X rating reaches `x`."""

    position: Position | None
    x: int = 0

    def __str__(self) -> str:
        return _name(self.position) or f"X {self.x}"


@attrs.frozen
class AssistLine:
    primary: Position
    number: int
    secondary: Position

    def __str__(self) -> str:
        return f"{_name(self.primary)} {self.number} or {_name(self.secondary)}"


@attrs.frozen
class Control:
    """Which column is read. `number` is the 1-10 of an offense card, and 0 on a defense card."""

    number: int = 0
    center: bool = False
    """The defensive center's column, whoever has the ball."""

    def __str__(self) -> str:
        return f"Offense {self.number}" if self.number else "Defense C" if self.center else "Defense"


@attrs.frozen
class Claim:
    """A man in a rebound line, with what he adds to his rating: a number, or one die for + and two for ++."""

    position: Position
    offset: int = 0
    dice: int = 0

    def __str__(self) -> str:
        return _name(self.position) + (f"{self.offset:+}" if self.offset else "+" * self.dice)


@attrs.frozen
class Group:
    """One man, or teammates of whom the highest rated stands for all: `Def SG+4/PF`."""

    offensive: bool
    claims: tuple[Claim, ...]

    def __str__(self) -> str:
        return f"{'Off' if self.offensive else 'Def'} {'/'.join(map(str, self.claims))}"


@attrs.frozen
class Direct:
    """`Def PF`, or `Off SG/PG`. On any line, FB counts only if the defense gets the ball."""

    group: Group
    fast_break: bool = False
    must_pass: bool = False

    def __str__(self) -> str:
        return _words(self.group, self.must_pass and "(must pass)", self.fast_break and "FB")


@attrs.frozen
class Check:
    """`Off C/PF >25 or Def C`."""

    first: Group
    above: int
    otherwise: Group
    fast_break: bool = False

    def __str__(self) -> str:
        return _words(self.first, f">{self.above}", "or", self.otherwise, self.fast_break and "FB")


@attrs.frozen
class Battle:
    """`Off C++ vs Def C++`."""

    offense: Group
    defense: Group
    fast_break: bool = False

    def __str__(self) -> str:
        return _words(self.offense, "vs", self.defense, self.fast_break and "FB")


@attrs.frozen
class Shooter:
    must_pass: bool = True

    def __str__(self) -> str:
        return _words("Shooter", self.must_pass and "(must pass)")


@attrs.frozen
class TeamRebound:
    """It goes to `party` if a die shows `up_to` or less, and else to the other team. With 6 no die is rolled."""

    party: Party
    up_to: int = 6

    def __str__(self) -> str:
        return _words("Team Rebound", self.party, _die(self.up_to))


@attrs.frozen
class LooseBall:
    """A foul by `party`, with a die as for a team rebound. With no position, by any of its five."""

    party: Party
    position: Position | None = None
    up_to: int = 6

    def __str__(self) -> str:
        party = {"Offense": "Off", "Defense": "Def"}.get(self.party, self.party)
        return _words("Loose Ball Foul", party, _name(self.position), _die(self.up_to))


ReboundLine: TypeAlias = Direct | Check | Battle | Shooter | TeamRebound | LooseBall


@attrs.frozen
class Press:
    """What befalls the offensive player at `position`: `result`, or `otherwise` if his BH is below `number`."""

    position: Position
    result: PressResult
    number: int = 0
    otherwise: PressResult | None = None

    def __str__(self) -> str:
        if self.otherwise is None:
            return f"{_name(self.position)} {self.result}"
        return f"{_name(self.position)} BH {self.number} {self.result} or {self.otherwise}"
