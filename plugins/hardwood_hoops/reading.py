"""Parsing the cells of a deck file into lines. Case and spacing are free, and positions may be written out."""

import re
from functools import lru_cache

from hardwood_court import PG, Position
from hardwood_court.positions import POSITION_NAMES
from hardwood_hoops.lines import (
    AssistLine,
    Battle,
    Check,
    Claim,
    Control,
    Direct,
    Group,
    Handler,
    LooseBall,
    Party,
    Press,
    PressResult,
    ReboundLine,
    Shooter,
    TeamRebound,
)

_POSITIONS: dict[str, Position] = {name: position for position, name in enumerate(POSITION_NAMES)}
_PARTIES: dict[str, Party] = {"OFF": "Offense", "DEF": "Defense", "HOME": "Home", "VISITOR": "Visitor"}
_PRESS_RESULTS: dict[str, PressResult] = {
    "BREAK PRESS": "Break Press",
    "FB": "FB",
    "BASKET": "Basket",
    "F 1": "F(1)",
    "F 2": "F(2)",
    "TO": "TO",
    "STEAL": "Steal",
}
_SYNONYMS = {
    "POINT GUARD": "PG",
    "SHOOTING GUARD": "SG",
    "SMALL FORWARD": "SF",
    "POWER FORWARD": "PF",
    "CENTER": "C",
    "OFFENSE": "OFF",
    "OFFENSIVE": "OFF",
    "DEFENSE": "DEF",
    "DEFENSIVE": "DEF",
    "AWAY": "VISITOR",
    "FASTBREAK": "FB",
    "FAST BREAK": "FB",
    "TURNOVER": "TO",
}
_POS = r"(?:PG|SG|SF|PF|C)"
_TEN = r"(?:10|[1-9])"
_CLAIM = rf"{_POS}(?: \+\+?| [+-] \d\d?)?"
_GROUP = rf"(?:OFF|DEF) {_CLAIM}(?: / {_CLAIM}){{0,4}}"
_PARTY = "(OFF|DEF|HOME|VISITOR)"
_DIE = r"(?: 1 (?:-|TO) ([1-6]))?"
_PRESS_RESULT = f"({'|'.join(_PRESS_RESULTS)})"


@lru_cache(1024)  # a deck repeats most of its cells
def _tidy(cell: str, label: str = "") -> str:
    """Words, numbers and signs one space apart, less the printed label: `FT: Def c/pf` becomes `DEF C / PF`."""
    plain = re.sub(r"[\u2010-\u2015\u2212]", "-", cell[:200].upper())
    text = " ".join(re.findall(r"\d+|\+\+?|[^\W\d]+|[^\s(),:.]", plain))
    text = re.sub(rf"\b(?:{'|'.join(_SYNONYMS)})\b", lambda found: _SYNONYMS[found[0]], text)
    return re.sub(f"^(?:{label}) ", "", text) if label else text


def _match(pattern: str, text: str, examples: str) -> re.Match[str]:
    found = re.fullmatch(pattern, text)
    if not found:
        raise ValueError(f"is not like {examples}")
    return found


def handler(cell: str) -> Handler:
    found = _match(rf"({_POS})|[X*] ({_TEN})", _tidy(cell), "PF, X 6 or * 6")
    return Handler(_POSITIONS.get(found[1]), int(found[2] or 0))


def fast_break(cell: str) -> Position:
    return _POSITIONS[_match(_POS, _tidy(cell, "FB"), "PG, SG, SF, PF or C")[0]]


def assist(cell: str) -> AssistLine:
    found = _match(rf"({_POS}) (\d\d?)(?: OR| /)? ({_POS})", _tidy(cell, "ASSIST"), "PG 17 or C")
    if found[1] == found[3]:
        raise ValueError("names one position twice")
    return AssistLine(_POSITIONS[found[1]], int(found[2]), _POSITIONS[found[3]])


def control(cell: str) -> Control:
    found = _match(rf"OFF(?: -)? ({_TEN})|DEF(?: -)?( C)?", _tidy(cell), "Offense 10, Defense, or Defense C")
    return Control(int(found[1] or 0), bool(found[2]))


def _group(text: str) -> Group:
    claims = []
    for claim in text[4:].split(" / "):
        name, _, added = claim.partition(" ")
        dice = 0 if added.strip("+") else len(added)
        claims.append(Claim(_POSITIONS[name], 0 if dice else int(added.replace(" ", "") or 0), dice))
    if len({claim.position for claim in claims}) < len(claims):
        raise ValueError("names one man twice")
    return Group(text.startswith("OFF"), tuple(claims))


def rebound(cell: str) -> ReboundLine:
    text = _tidy(cell, "CRASH|FT")
    if found := re.fullmatch(r"(?:OFF )?SHOOTER( MUST PASS)?", text):
        return Shooter(bool(found[1]))
    if found := re.fullmatch(rf"TEAM REBOUND {_PARTY}{_DIE}", text):
        return TeamRebound(_PARTIES[found[1]], int(found[2] or 6))
    if text == "LOOSE BALL FOUL":
        return LooseBall("Offense", None, 3)  # anyone of the ten
    if found := re.fullmatch(rf"LOOSE BALL(?: FOUL)? {_PARTY}(?: ({_POS}))?{_DIE}", text):
        return LooseBall(_PARTIES[found[1]], _POSITIONS.get(found[2]), int(found[3] or 6))
    found = _match(
        rf"({_GROUP})(?: > (\d\d?) OR ({_GROUP})| VS? ({_GROUP})|( MUST PASS))?( FB)?",
        text,
        "Def PF, Def SG+4/PF FB, Off C/PF >25 or Def C, Off C++ vs Def C++, Shooter (must pass), "
        "Team Rebound Offense 1-3, or Loose Ball Foul Off SF",
    )
    first, breaks = _group(found[1]), bool(found[6])
    if found[3]:
        return Check(first, int(found[2]), _group(found[3]), breaks)
    if found[4]:
        second = _group(found[4])
        if first.offensive == second.offensive:
            raise ValueError("is a battle of teammates. Write Def C/PF for the higher rated of two")
        return Battle(first, second, breaks) if first.offensive else Battle(second, first, breaks)
    if found[5] and not first.offensive:
        raise ValueError("has a defender who must pass, and only an offensive rebounder can be told to")
    return Direct(first, breaks, bool(found[5]))


def press(cell: str) -> Press:
    text = _tidy(cell, "PRESS")
    if text in ("BREAK PRESS", "FB"):
        return Press(PG, _PRESS_RESULTS[text])
    found = _match(
        rf"({_POS}) (?:{_PRESS_RESULT}|BH (\d\d?) {_PRESS_RESULT} OR {_PRESS_RESULT})",
        text,
        "PG BH 4 Break Press or TO, SG BH 3 FB or Steal, PG F(1), or C Basket",
    )
    if found[2]:
        return Press(_POSITIONS[found[1]], _PRESS_RESULTS[found[2]])
    return Press(_POSITIONS[found[1]], _PRESS_RESULTS[found[4]], int(found[3]), _PRESS_RESULTS[found[5]])
