"""Writing a file so that a failure leaves the old one whole."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from hardwood_core import InputError


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Give a scratch path beside `path`, and move it into place once the block has succeeded."""
    target = Path(os.path.realpath(path))
    scratch = target.parent / f".{target.name:.100}.{os.urandom(4).hex()}.part"
    try:
        if target.exists() and not target.is_file():
            raise InputError(f"{path} cannot be written: it is not an ordinary file")
        target.parent.mkdir(parents=True, exist_ok=True)
        yield scratch
        with scratch.open("r+b") as file:
            os.fsync(file.fileno())
        scratch.replace(target)
    except OSError as error:
        raise InputError(f"{path} cannot be written: {error.strerror}") from None
    finally:
        with suppress(OSError):
            scratch.unlink()


def write_whole(path: Path, data: bytes) -> None:
    with replacing(path) as scratch:
        scratch.write_bytes(data)
