"""What makes a class an event: frozen, interned, and born with its canonical line."""

from collections.abc import Callable
from functools import lru_cache
from itertools import count
from typing import Any, ClassVar, Self, TypeVar, dataclass_transform

import attrs

from hardwood_events.canonical import EncodingError, dump
from hardwood_events.strict import unstructure

CACHED_EVENTS = 1 << 13
"""Of each type."""


class _Plain(type):
    """A class can change its metaclass only for another that is written in Python."""


class Event(metaclass=_Plain):
    """Something that happened. Subclass it under `@event("prefix")`."""

    __slots__ = ("line",)

    type_name: ClassVar[str]
    line: bytes
    """The event as it stands in a game file, with its newline."""

    def __attrs_post_init__(self) -> None:
        try:
            fields = unstructure(self)
            fields["_type"] = self.type_name
            object.__setattr__(self, "line", dump(fields) + b"\n")
        except EncodingError as error:
            raise EncodingError(f"{self.type_name} cannot be encoded: {error}") from None

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), attrs.astuple(self, recurse=False)  # type: ignore[arg-type]

    def hidden_from(self, seat: str | None) -> tuple[str, ...]:
        """Name the fields that a seat may not see. `None` is a spectator. Such fields must allow None."""
        return ()

    def seen_by(self, seat: str | None) -> Self:
        """This event with null in each field that is hidden from a seat."""
        hidden = self.hidden_from(seat)
        return attrs.evolve(self, **dict.fromkeys(hidden)) if hidden else self  # type: ignore[misc]


E = TypeVar("E", bound=Event)


@dataclass_transform(frozen_default=True)
def event(prefix: str = "") -> Callable[[type[E]], type[E]]:
    """Declare an event. A plugin gives its name as the prefix, as in `itp.MomentumShifted`.

    Fields hold int, str, bool, None, Literal, tuples, dicts with text keys, or frozen attrs classes of those.
    """

    def declare(cls: type[E]) -> type[E]:
        cls = attrs.frozen(cls)
        cls.type_name = f"{prefix}.{cls.__name__}" if prefix else cls.__name__
        annotations = " ".join(str(field.type) for field in attrs.fields(cls))  # type: ignore[arg-type]
        if not any(unhashable in annotations for unhashable in ("dict", "list", "Mapping", "Any")):
            _intern(cls, typed="int" in annotations or "bool" in annotations)
        return cls

    return declare


def _intern(cls: type[Event], typed: bool) -> None:
    """Make calling the class a dictionary look-up. Games repeat a few thousand events, and finding one is many
    times cheaper than building and encoding it.

    `typed` keeps 1 apart from True. Inside tuples, the strict encoder refuses the wrong one before it is kept.
    """

    made = count(1)

    @lru_cache(None, typed=typed)  # emptied when full, which is faster than tracking the least recently used
    def find(*values: object, **named: object) -> object:
        if not next(made) % CACHED_EVENTS:
            find.cache_clear()
        return type.__call__(cls, *values, **named)

    cls.__class__ = type("Interned", (_Plain,), {"__call__": staticmethod(find)})  # type: ignore[method-assign]
