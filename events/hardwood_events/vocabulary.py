"""Reading canonical lines back into events."""

from collections.abc import Iterable
from functools import lru_cache

from hardwood_events.base import CACHED_EVENTS, Event
from hardwood_events.canonical import EncodingError, parse
from hardwood_events.strict import structure


class Vocabulary:
    """The event types that one game may hold. A line can name only these, so a file never loads code."""

    def __init__(self, types: Iterable[type[Event]]) -> None:
        self._types = {kind.type_name: kind for kind in types}
        self.decode = lru_cache(2 * CACHED_EVENTS)(self.decode_once)

    def decode_once(self, line: bytes) -> Event:
        """Like `decode`, for a line that will not recur and is not worth remembering."""
        fields = parse(line)
        name = fields.pop("_type", None) if isinstance(fields, dict) else None
        if not isinstance(name, str):
            raise EncodingError("it has no _type")
        if name not in self._types:
            raise EncodingError(f"{name!r:.60} is not an event of this game")
        try:
            return structure(fields, self._types[name])
        except EncodingError as error:
            raise EncodingError(f"it is not a proper {name}: {error}") from None
