"""The store's compression. The format is zlib's; ISA-L, where it runs, writes and reads it four times faster."""

from hardwood_replays.gamefile import MAX_FILE_BYTES

try:
    from isal import isal_zlib as zlib
except ImportError:
    import zlib  # type: ignore[no-redef]

_LEVEL = 2


def deflate(data: bytes) -> bytes:
    return zlib.compress(data, _LEVEL)


def inflate(data: bytes) -> bytes:
    """Raises ValueError for data that is damaged, or would swell beyond the size of any game."""
    inflater = zlib.decompressobj()
    try:
        plain = inflater.decompress(data, MAX_FILE_BYTES)
    except zlib.error as error:  # type: ignore[misc]
        raise ValueError(f"its data cannot be unpacked ({error})") from None
    if not inflater.eof:
        raise ValueError("its data is cut short, or larger than any game")
    return plain
