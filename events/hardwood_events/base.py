"""What makes a class an event: frozen, interned, and born with its canonical line."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, ClassVar, Self, TypeVar, dataclass_transform

import attrs

from hardwood_events.canonical import EncodingError, dump
from hardwood_events.strict import unstructure

CACHED_EVENTS = 1 << 16


class _Plain(type):
    pass


class _Interned(_Plain):
    # Games repeat a few thousand events, and finding one is several times cheaper than building and encoding it.
    # `typed` keeps 1 apart from True; inside tuples the strict encoder refuses the wrong one before it is cached.
    __call__ = lru_cache(CACHED_EVENTS, typed=True)(type.__call__)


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
            cls.__class__ = _Interned  # type: ignore[method-assign, assignment]
        return cls

    return declare
