"""Parsing the cells of a deck file into lines. Case and spacing are free, and SG and SF may stand for G and F."""

import re
from collections.abc import Callable
from typing import cast

from hardwood_court import AWAY, HOME, Position
from hardwood_itp.lines import (
    SLOTS,
    AssistTo,
    BreakLine,
    Call,
    Contest,
    HeldBall,
    HomeRebound,
    HomeRoad,
    JumpLine,
    LookUp,
    LooseBall,
    OutOfBounds,
    PassTo,
    ReboundLine,
    Rejump,
    Stop,
    StopKind,
    Tip,
    TippedOut,
    Who,
)

_POSITIONS = {**{name: position for position, name in enumerate(SLOTS)}, "SG": 1, "SF": 2}
_LOOKALIKES = str.maketrans("\u0422\u041e\u0421\u0420", "TOCP")  # Cyrillic letters, from scanned cards (I22)
_POS = r"(?:PG|PF|SG|SF|G|F|C)\b"
_NUMBER = r"[1-9]\d?"
_CALL = rf"{_POS}(?: {_NUMBER})?"


def _tidy(cell: str) -> str:
    """Words and numbers alone, one space apart: `pg(7), or F (2)` becomes `PG 7 F 2`."""
    words = re.findall(r"3 ?PT|\+ ?\d+|\d+|\*+|[^\W\d]+|[^\s(),:/?]", cell[:200].upper().translate(_LOOKALIKES))
    return " ".join(word.replace(" ", "") for word in words if word != "OR")


def _match(pattern: str, text: str, examples: str) -> re.Match[str]:
    found = re.fullmatch(pattern, text)
    if not found:
        raise ValueError(f"is not like {examples}")
    return found


def _calls(text: str) -> tuple[Call, ...]:
    return tuple(Call(_POSITIONS[name], int(n or 0)) for name, n in re.findall(rf"\b({_POS})(?: (\d+))?", text))


def _positions(text: str) -> tuple[Position, ...]:
    return tuple(_POSITIONS[name] for name in text.split())


def pass_to(cell: str) -> PassTo:
    text = _tidy(cell)
    found = _match(
        rf"({_CALL}(?: {_CALL}){{0,2}})(?: (?:GOTO|ANY) ({_NUMBER}))?",
        " ".join(text.replace("*", "").split()),
        "PG, or PG (7) or F (5), or PG (7)* or F or GOTO (22)",
    )
    return PassTo(_calls(found[1]), int(found[2] or 0), "*" in text)


def _stops(kinds: dict[StopKind, tuple[str, ...]], examples: str, numbered: bool = True) -> Callable[[str], Stop]:
    """`kinds` gives the marks that each kind of stop may carry. `POS` among them allows a position."""

    def read(cell: str) -> Stop:
        if not re.search(r"(?i)steal|missed|blocked", cell):  # where F (1) is the forward and his number
            cell = re.sub(r"(?i)\bF ?\( ?([12]) ?\)", lambda f: " FONE " if f[1] == "1" else " FTWO ", cell, count=1)
        text = _tidy(cell)
        found = _match(rf"(?:({_POS}) )?([A-Z]+)(?: ({_POS}))?(?: ({_NUMBER})\b)?((?: \w+)*)", text, examples)
        kind = cast(StopKind, {"FONE": "F(1)", "FTWO": "F(2)"}.get(found[2], found[2]))
        position, marks = found[1] or found[3], set(found[5].split()) - {"NOT", "IF"}
        needs_number = numbered or kind == "AST"
        fits = kind in kinds and marks | ({"POS"} if position else set()) <= set(kinds[kind])
        if not fits or (needs_number and not found[4]) or (found[1] and found[3]):
            raise ValueError(f"is not like {examples}")
        flags = [mark in marks for mark in ("3PT", "SAFE", "DOUBLING", "MOM")]
        return Stop(kind, int(found[4] or 0), _POSITIONS.get(position), *flags)

    return read


pass_stop = _stops(
    {"STEAL": ("POS", "SAFE"), "F(1)": ("POS", "SAFE"), "TO": ()}, "STEAL G (4), F(1) (32) SAFE, or TO (3)"
)
press = _stops(
    {"STEAL": ("POS",), "F(1)": ("POS",), "TO": (), "AST": ()}, "STEAL, TO (4), F(1), or AST (12)", numbered=False
)
shot_stop = _stops(
    {"MISSED": ("POS", "SAFE", "DOUBLING"), "BLOCKED": ("POS", "SAFE", "DOUBLING", "MOM"), "F(2)": ("3PT",)},
    "MISSED (4) DOUBLING, BLOCKED C (12) SAFE MOM, or F(2) (14) 3PT",
)


def home_road(cell: str) -> HomeRoad:
    found = _match(rf"(HOME|AWAY|ROAD) ({_NUMBER})", _tidy(cell), "HOME (3) or AWAY (3)")
    return HomeRoad(HOME if found[1] == "HOME" else AWAY, int(found[2]))


def rebound(cell: str) -> ReboundLine:
    text = _tidy(cell).replace("HIGH BETWEEN", "HIGH")
    if found := re.fullmatch(rf"HOME ({_POS})", text):
        return HomeRebound(_POSITIONS[found[1]])
    if found := re.fullmatch(r"LOOSE BALL(?: FOUL)?(?: CHECK)? (OFF|DEF)(?: FIRST)?", text):
        return LooseBall(found[1] == "OFF")
    if re.fullmatch(r"(OFF|DEF) OB|OB (OFF|DEF)", text):
        return OutOfBounds("OFF" in text)
    if found := re.fullmatch(r"JUMP(?: BALL)? (H|V|HOME|AWAY)", text):
        return HeldBall(HOME if found[1][0] == "H" else AWAY)
    found = _match(
        rf"(OFF|DEF|DEFENSIVE) ({_POS}(?: {_NUMBER}(?= ))?)(?:(?<=\d)(?: (OFF|DEF))?(?: HIGH)?( {_POS}(?: {_POS})?))?",
        text,
        "OFF C (9) or DEF PF, DEFENSIVE F (12) or HIGH C/PF, HOME G, LOOSE BALL DEF, OFF OB, or JUMP BALL (H)",
    )
    if found[1] == "DEFENSIVE" and found[3] == "OFF":
        raise ValueError("cannot fall to the offense: DEFENSIVE stays with the defense, and DEF does not")
    other_side = found[3] or ("OFF" if found[1] == "DEF" and found[4] else "DEF")  # I53
    return Contest(found[1] == "OFF", _calls(found[2])[0], other_side == "OFF", _positions(found[4] or ""))


def who(cell: str) -> Who:
    found = _match(
        rf"({_POS}|DEF) ({_NUMBER})( \*\*)?(?: (DEF HIGH|DEF|HIGH|OFF FL))?",
        _tidy(cell),
        "PG (32) or DEF(HIGH), C (20)** or DEF(HIGH), or DEF (45) or OFF FL",
    )
    return Who(_POSITIONS.get(found[1]), int(found[2]), found[4] == "OFF FL", bool(found[3]))


def assist_to(cell: str) -> AssistTo:
    found = _match(rf"({_CALL}(?: {_CALL}){{0,2}})( MOM)?", _tidy(cell), "C, or PF (5) or PG (2) or F (2) MOM")
    return AssistTo(_calls(found[1]), bool(found[2]))


def look_up(cell: str) -> LookUp:
    found = _match(rf"({_POS}(?: {_POS})?)(?: ({_NUMBER}))?", _tidy(cell), "PG (11), or G or F (12)")
    return LookUp(_positions(found[1]), int(found[2] or 0))


def break_line(cell: str) -> BreakLine:
    found = _match(
        rf"(?:({_CALL})( STL(?: ONLY)?)?( X CHART)?|(X CHART))", _tidy(cell), "PG (11), G (4) STL ONLY, or X CHART"
    )
    return BreakLine(_calls(found[1])[0] if found[1] else None, bool(found[2]), bool(found[3] or found[4]))


def jump_ball(cell: str) -> JumpLine:
    found = _match(
        rf"({_POS})(?: (\+{_NUMBER}))?|OB (HOME|AWAY)|REJUMP", _tidy(cell), "PG, F +3, OB:HOME, OB:AWAY, or REJUMP"
    )
    if found[1]:
        return Tip(_POSITIONS[found[1]], int(found[2] or 0))
    return TippedOut(found[3].lower()) if found[3] else Rejump()
