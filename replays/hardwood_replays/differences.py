"""How two versions of a component differ, in words. It reads any JSON, and names rows by their usual columns."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import Any

from hardwood_core import Component
from hardwood_events.canonical import canonical
from hardwood_replays.record import Record

MOST = 200
"""Differences for one component. Another team's cards differ in a thousand ways."""

_IDS = ("player_id", "id", "player", "card")
_NAMES = ("player", "name")


def differences(
    name: str,
    theirs: Component | None,
    ours: Component | None,
    there: str = "the file",
    here: str = "the league's cards",
    names: Mapping[str, str] | None = None,
) -> list[str]:
    """A phrase for each, such as "Gervin's 2PT PCT is 55 in the file and 50 in the league's cards".

    `name` is the component's, and `names` says what to call any ids in it. The list is empty only if they are equal.
    """
    if theirs == ours:
        return []
    walk = _Walk(there, here, names or {})
    contents = (None if each is None else each.read() for each in (theirs, ours))
    found = [*islice(walk.values(name, "", *contents), MOST)]
    return found or [f"{name} is not the same in {there} and in {here}"]


def components_of(record: Record) -> dict[str, Component]:
    """By name. One that was edited in the seal has lost its SHA-256, and is known by being the only one left over."""
    named = record.start.components
    found = {name: record.components[digest] for name, digest in named.items() if digest in record.components}
    strays = [each for digest, each in record.components.items() if digest not in named.values()]
    if len(strays) == len(set(named.values()) - record.components.keys()) == 1:
        return {name: found.get(name, strays[0]) for name in named}
    return found


def names_in(components: Mapping[str, Component]) -> dict[str, str]:
    """Each player's name by his id, from any rows that have both."""
    names = {}
    for content in (each.read() for each in components.values()):
        for rows in content.values() if isinstance(content, dict) else [content]:
            for row in rows if isinstance(rows, list) else ():
                if isinstance(row, dict) and all(isinstance(row.get(key), str) for key in ("player_id", "player")):
                    names[row["player_id"]] = row["player"]
    return names


def spelt(value: Any) -> str:
    """A JSON value as a sheet would show it."""
    if value is None or value == "":
        return "blank"
    if isinstance(value, bool):
        return "yes" if value else "no"
    text = value if isinstance(value, str) else canonical(value).decode()
    return text if len(text) <= 80 else f"{text:.77}..."


class _Walk:
    def __init__(self, there: str, here: str, names: Mapping[str, str]) -> None:
        self._there, self._here, self._names = there, here, names

    def values(self, place: str, whose: str, theirs: Any, ours: Any) -> Iterator[str]:
        """`whose` is set within a row that has a name, which then says enough of where it is."""
        if canonical(theirs) == canonical(ours):  # unlike ==, it tells 1 from true
            return
        what = f"{whose}'s {place}" if whose and place else whose or place
        if isinstance(theirs, dict) and isinstance(ours, dict):
            for key in {**ours, **theirs}:
                label = self._names.get(key) or (key.replace("_", " ").upper() if whose else key.replace("_", " "))
                inner = f"{label}'s figure in the {place} table" if key in self._names else f"{place} {label}".strip()
                yield from self.values(inner, whose, theirs.get(key), ours.get(key))
        elif _is_table(theirs) and _is_table(ours):
            yield from self._rows(what, theirs, ours)
        elif isinstance(theirs, list) and isinstance(ours, list) and len(theirs) == len(ours):
            for number, pair in enumerate(zip(theirs, ours, strict=True), 1):
                yield from self.values(f"{place} entry {number}", whose, *pair)
        elif None in (theirs, ours) and isinstance(ours if theirs is None else theirs, dict | list):
            yield self._only(what, in_theirs=ours is None)
        else:
            first, second = (self._names.get(text, text) for text in map(spelt, (theirs, ours)))
            if first == second:
                first, second = (f"{canonical(each).decode():.80}" for each in (theirs, ours))
            yield f"{what} is {first} in {self._there} and {second} in {self._here}"

    def _rows(self, place: str, theirs: Sequence[Any], ours: Sequence[Any]) -> Iterator[str]:
        key = next((key for key in _IDS if _identifies(key, theirs) and _identifies(key, ours)), None)
        their_rows, our_rows = (
            {row[key] if key else number: row for number, row in enumerate(rows, 1)} for rows in (theirs, ours)
        )
        for id_, row in {**their_rows, **our_rows}.items():
            name = next((spelt(row[each]) for each in _NAMES if each in row), self._names.get(str(id_)))
            numbered = f"{place} {'card' if key == 'card' else 'row'} {spelt(id_)}"
            label = numbered if name is None else name if isinstance(id_, str) else f"{name} ({numbered})"
            if id_ in their_rows and id_ in our_rows:
                yield from self.values("", label, their_rows[id_], row)
            else:
                yield self._only(label, in_theirs=id_ in their_rows)
        if their_rows.keys() == our_rows.keys() and [*their_rows] != [*our_rows]:
            yield f"the rows of {place} are in one order in {self._there} and another in {self._here}"

    def _only(self, what: str, in_theirs: bool) -> str:
        has, lacks = (self._there, self._here) if in_theirs else (self._here, self._there)
        return f"{what} is in {has} but not in {lacks}"


def _is_table(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(row, dict) for row in value)


def _identifies(key: str, rows: Sequence[Mapping[str, Any]]) -> bool:
    return len({row[key] for row in rows if type(row.get(key)) in (int, str)}) == len(rows)
