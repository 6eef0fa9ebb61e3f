"""The store's compression. The format is zlib's; ISA-L, where it runs, writes and reads it four times faster."""

from collections.abc import Iterable

from hardwood_core import InputError
from hardwood_replays.limits import UNPACKED

try:
    from isal import isal_zlib as zlib
except ImportError:
    import zlib  # type: ignore[no-redef]

_LEVEL = 2


def deflate(data: bytes) -> bytes:
    require_room(data)
    return zlib.compress(data, _LEVEL)


def require_room(data: bytes) -> None:
    """Refuse to store what `inflate` would not give back."""
    if len(data) > UNPACKED.most:
        raise InputError(f"the game cannot be stored: {UNPACKED.exceeded}")


def inflate(batches: Iterable[bytes | None]) -> bytes:
    """Unpack and join. Raises ValueError for data that is damaged, or would swell beyond the size of any game."""
    parts, room = [], UNPACKED.most
    for data in batches:
        inflater = zlib.decompressobj()
        try:
            parts.append(inflater.decompress(data or b"", room + 1))
        except zlib.error as error:  # type: ignore[misc]
            raise ValueError(f"its data cannot be unpacked ({error})") from None
        room -= len(parts[-1])
        if room < 0:
            raise ValueError(UNPACKED.exceeded)
        if not inflater.eof:
            raise ValueError("its data is cut short")
    return b"".join(parts)
