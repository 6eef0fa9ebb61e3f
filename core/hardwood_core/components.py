"""The decks, cards and charts that a game is played with."""

from typing import Any

from hardwood_events import Json
from hardwood_events.canonical import canonical, parse, sha256


class Component:
    """JSON content that is known by its SHA-256. Equal content is an equal component, so it makes a cache key."""

    __slots__ = ("data", "digest")

    def __init__(self, content: Json) -> None:
        self.data = canonical(content)
        self.digest = sha256(self.data)

    @classmethod
    def from_data(cls, data: bytes) -> "Component":
        """Wrap bytes that are already canonical."""
        component = cls.__new__(cls)
        component.data, component.digest = data, sha256(data)
        return component

    def read(self) -> Any:
        """A fresh copy of the content. It may come from a stranger's file: check it as you parse it."""
        return parse(self.data)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Component) and self.digest == other.digest

    def __hash__(self) -> int:
        return hash(self.digest)

    def __repr__(self) -> str:
        return f"<Component {self.digest[:12]}>"
