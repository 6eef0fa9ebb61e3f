"""Reading canonical lines back into events."""

from collections.abc import Callable, Iterable

from hardwood_events.base import CACHED_EVENTS, Event
from hardwood_events.canonical import EncodingError, parse
from hardwood_events.strict import structure


class _Decoded(dict[bytes, Event]):
    """Lines read so far. It is emptied when full, which is faster than tracking the least recently used."""

    def __init__(self, decode: Callable[[bytes], Event]) -> None:
        self._decode = decode

    def __missing__(self, line: bytes) -> Event:
        if len(self) >= 8 * CACHED_EVENTS:
            self.clear()
        event = self._decode(line)
        self[event.line if event.line == line else line] = event  # sharing the bytes halves the memory
        return event


class Vocabulary:
    """The event types that one game may hold. A line can name only these, so a file never loads code."""

    def __init__(self, types: Iterable[type[Event]]) -> None:
        self._types = {kind.type_name: kind for kind in types}
        self.decode = _Decoded(self.decode_once).__getitem__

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
