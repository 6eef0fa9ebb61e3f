"""The default view: a read-only window on the whole state, for a game that hides nothing."""

from collections import deque
from collections.abc import Iterator, Mapping, Sequence, Set
from enum import Enum
from types import FunctionType, MethodType
from typing import Any, NoReturn


def whole_state(state: object, seat: str) -> Any:
    return window_on(state)


def window_on(value: Any) -> Any:
    """Something that reads like the value and follows it, but through which nothing can be changed."""
    if value is None or isinstance(value, int | float | str | bytes | range | Enum | type | FunctionType | Window):
        return value
    if isinstance(value, Mapping):
        return _MappingWindow(value)
    if isinstance(value, list | tuple | deque):
        return _SequenceWindow(value)
    return _SetWindow(value) if isinstance(value, Set) else Window(value)


def behind(value: Any) -> Any:
    return object.__getattribute__(value, "_value") if isinstance(value, Window) else value


class Window:
    __slots__ = ("_value",)
    _value: Any

    def __init__(self, value: object) -> None:
        object.__setattr__(self, "_value", value)

    def __getattr__(self, name: str) -> Any:
        found = getattr(behind(self), name)
        if isinstance(found, MethodType):  # run on the window, so that a method cannot write either
            return MethodType(found.__func__, window_on(found.__self__))
        if getattr(found, "__self__", None) is self._value:
            raise AttributeError(f"a view is read-only, and does not offer {name}")
        return window_on(found)

    def __setattr__(self, *_: object) -> NoReturn:
        raise AttributeError("a view is read-only: only folds change the state")

    __delattr__ = __setitem__ = __delitem__ = __setattr__

    def __eq__(self, other: object) -> bool:
        return bool(self._value == behind(other))

    def __hash__(self) -> int:
        return hash(self._value)

    def __bool__(self) -> bool:
        return bool(self._value)

    def __repr__(self) -> str:
        return repr(self._value)


class _CollectionWindow(Window):
    __slots__ = ()

    def __len__(self) -> int:
        return len(self._value)

    def __iter__(self) -> Iterator[Any]:
        return map(window_on, self._value)

    def __contains__(self, item: object) -> bool:
        return behind(item) in self._value


class _SequenceWindow(_CollectionWindow, Sequence[Any]):
    __slots__ = ()

    def __getitem__(self, index: Any) -> Any:
        return window_on(self._value[index])


class _MappingWindow(_CollectionWindow, Mapping[Any, Any]):
    __slots__ = ()

    def __getitem__(self, key: Any) -> Any:
        mapping, key = self._value, behind(key)
        if key not in mapping and (make := getattr(mapping, "default_factory", None)):
            return window_on(make())  # reading a defaultdict would add the key
        return window_on(mapping[key])


class _SetWindow(_CollectionWindow, Set[Any]):
    __slots__ = ()

    @classmethod
    def _from_iterable(cls, items: Any) -> frozenset[Any]:
        return frozenset(items)
