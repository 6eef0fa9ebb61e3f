"""Noticing any change to a state, cheaply enough to look before every event.

Each mutable part has a shallow copy. Comparing two lists of those is one call into C, which skips identical items.
"""

from collections import deque
from collections.abc import Callable, Iterator, Mapping
from enum import Enum
from functools import cache, cached_property
from itertools import compress, count
from operator import attrgetter, call, ne
from types import ModuleType
from typing import Any

from hardwood_core.components import Component

_LEAVES = (int, float, str, bytes, type(None), Enum, Component, ModuleType, range)
_SCALARS = frozenset({int, bool, str, type(None)})
_CONTAINERS = (list, dict, set, deque, bytearray)


class Tripwire:
    def __init__(self, roots: Mapping[str, object]) -> None:
        self._roots = roots
        self._lay()

    def accept(self) -> None:
        """Take the state as it is now to be right."""
        try:
            self._refresh(self._containers, self._copies, _copy)
            self._refresh([*map(call, self._readers, self._objects)], self._fields, tuple)
        except Exception:  # something that cannot be compared was replaced
            self._lay()
        if len(self._containers) + len(self._objects) > self._limit:
            self._lay()  # much of it has left the state by now

    def change(self) -> str | None:
        """The path of something that has changed since `accept`."""
        try:
            if self._containers == self._copies and [*map(call, self._readers, self._objects)] == self._fields:
                return None
        except Exception:
            pass
        before = {
            id(part): old
            for parts, olds in ((self._containers, self._copies), (self._objects, self._fields))
            for part, old in zip(parts, olds, strict=True)
        }
        queue, seen = deque(self._roots.items()), set()
        while queue:
            path, part = queue.popleft()
            if _is_leaf(part) or id(part) in seen:
                continue
            seen.add(id(part))
            if id(part) in before and (step := _difference(part, before[id(part)])) is not None:
                return path + step
            queue.extend((path + step, child) for step, child in _children(part))
        self._lay()  # it was a cache, or something that the state no longer holds
        return None

    def _lay(self) -> None:
        self._known: dict[int, object] = {}
        self._containers: list[Any] = []
        self._copies: list[Any] = []
        self._objects: list[Any] = []
        self._readers: list[Callable[[Any], Any]] = []
        self._fields: list[Any] = []
        self._add([*self._roots.values()])
        self._limit = 2 * (len(self._containers) + len(self._objects)) + 200

    def _refresh(self, now: list[Any], before: list[Any], copy: Callable[[Any], Any]) -> None:
        for index in [*compress(count(), map(ne, now, before))]:
            before[index] = copy(part := now[index])
            values = part.values() if isinstance(part, dict) else part
            if not _SCALARS.issuperset(map(type, values)):
                self._add([each for each in values if type(each) not in _SCALARS and id(each) not in self._known])

    def _add(self, parts: list[Any]) -> None:
        known = self._known
        while parts:
            part = parts.pop()
            if type(part) in _SCALARS or id(part) in known or _is_leaf(part):
                continue
            known[id(part)] = part
            if isinstance(part, _CONTAINERS):
                self._containers.append(part)
                self._copies.append(_copy(part))
            elif not isinstance(part, tuple | frozenset | Mapping) and not is_frozen(part):
                self._objects.append(part)
                self._readers.append(reader := _reader(part))
                self._fields.append(reader(part))
            parts += _values(part)


def is_frozen(part: object) -> bool:
    frozen_dataclass = getattr(getattr(type(part), "__dataclass_params__", None), "frozen", False)
    return frozen_dataclass or type(part).__setattr__.__name__ == "_frozen_setattrs"


def attributes(part: object) -> dict[str, Any]:
    """What an object holds, less what a cached_property has put there."""
    kind: Any = type(part)
    held = {name: getattr(part, name, None) for name in _slots(kind)}
    for name, value in getattr(part, "__dict__", {}).items():
        if not isinstance(getattr(kind, name, None), cached_property):
            held[name] = value
    return held


@cache
def _slots(kind: type) -> tuple[str, ...]:
    if fields := getattr(kind, "__attrs_attrs__", None):
        return tuple(field.name for field in fields)
    declared = [vars(each).get("__slots__", ()) for each in kind.__mro__]
    names = [name for slots in declared for name in ([slots] if isinstance(slots, str) else slots)]
    return tuple(name for name in names if not name.startswith("__"))


def _reader(part: object) -> Callable[[Any], Any]:
    names = [*attributes(part)]
    if hasattr(part, "__dict__") or len(names) < 2 or not all(hasattr(part, name) for name in names):
        return lambda each: tuple(attributes(each).values())
    return attrgetter(*names)


def _is_leaf(part: object) -> bool:
    return isinstance(part, _LEAVES) or callable(part)


def _copy(container: Any) -> Any:
    return dict(container) if isinstance(container, dict) else container.copy()


def _values(part: Any) -> list[Any]:
    if isinstance(part, (*_CONTAINERS, tuple, frozenset)) and not isinstance(part, dict):
        return [*part]
    return [*(part if isinstance(part, Mapping) else attributes(part)).values()]


def _children(part: Any) -> Iterator[tuple[str, Any]]:
    if isinstance(part, Mapping):
        return ((f"[{key!r:.30}]", value) for key, value in part.items())
    if isinstance(part, (*_CONTAINERS, tuple, frozenset)):
        return ((f"[{index}]", value) for index, value in enumerate(part))
    return ((f".{name}", value) for name, value in attributes(part).items())


def _difference(part: Any, old: Any) -> str | None:
    if isinstance(part, set):
        return None if part == old else ""
    if isinstance(part, dict):
        steps = [(f"[{key!r:.30}]", part.get(key, ...), old.get(key, ...)) for key in (*part, *old)]
    else:
        children = [*_children(part)]
        if len(children) != len(old):
            return "" if isinstance(part, _CONTAINERS) or len(children) < len(old) else children[-1][0]
        steps = [(step, new, was) for (step, new), was in zip(children, old, strict=True)]
    return next((step for step, new, was in steps if not _same(new, was)), None)


def _same(new: Any, old: Any) -> bool:
    try:
        return new is old or bool(new == old)
    except Exception:
        return False
