"""This owner's private key, and the public keys that he knows. They are kept under `keys` in Hardwood's folder."""

import os
from contextlib import suppress
from pathlib import Path

from hardwood.home import home_folder
from hardwood_core import InputError
from hardwood_replays.fair import Signer, read_key
from hardwood_replays.fair.forms import check_name

YOU = "you"
"""The name under which an owner knows his own key, until he gives it another."""


def keys_folder() -> Path:
    return home_folder() / "keys"


def keep_once(name: str, data: bytes) -> bytes:
    """Write a private file unless it is there already, and return what it holds. Of two racing writers, one wins."""
    path = keys_folder() / name
    scratch = path.with_name(f".{os.urandom(8).hex()}.part")
    try:
        if not path.exists():
            home_folder().mkdir(parents=True, exist_ok=True)
            for folder in (keys_folder(), path.parent):
                folder.mkdir(mode=0o700, exist_ok=True)
                folder.chmod(0o700)
            with open(scratch, "xb", opener=lambda place, flags: os.open(place, flags, 0o600)) as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            with suppress(FileExistsError):
                os.link(scratch, path)  # unlike a rename, it never replaces
        return path.read_bytes()
    except OSError as error:
        raise InputError(f"{path} cannot be kept: {error.strerror}") from None
    finally:
        with suppress(OSError):
            scratch.unlink()


def has_key() -> bool:
    return (keys_folder() / "private.pem").exists()


def make_key() -> Signer:
    """This owner's key, which is made if he has none."""
    from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
    from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat

    new = Ed25519PrivateKey.generate().private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())
    keep_once("private.pem", new)
    signer = own_key()
    keep_once(f"own/{signer.key}", b"")
    return signer


def own_key() -> Signer:
    from cryptography.exceptions import UnsupportedAlgorithm
    from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
    from cryptography.hazmat.primitives.serialization import load_pem_private_key

    path = keys_folder() / "private.pem"
    if not has_key():
        raise InputError(f"there is no key in {keys_folder()}. `hardwood fair key` makes one")
    if os.name == "posix" and path.stat().st_mode & 0o077:
        raise InputError(f"others can get at your private key. Run: chmod 600 {path}")
    with suppress(ValueError, TypeError, UnsupportedAlgorithm):
        private = load_pem_private_key(path.read_bytes(), None)
        if isinstance(private, Ed25519PrivateKey):
            return Signer(private.private_bytes_raw())
    raise InputError(f"{path} is damaged. Restore it from a backup, or move it away and make a new key")


def known_names() -> dict[str, str]:
    """By public key, the name under which it is trusted. The owner's own is among them."""
    own, known = (sorted((keys_folder() / kind).glob("[0-9a-f]" * 64)) for kind in ("own", "known"))
    return {file.name: YOU for file in own} | {file.name: _name(file.read_bytes()) for file in known}


def _name(data: bytes) -> str:
    return data.decode("utf-8-sig", "replace").strip()


def key_named(name: str) -> str | None:
    return next((key for key, known in known_names().items() if known.casefold() == name.casefold()), None)


def trust(name: str, typed_key: str) -> None:
    """A name has one key and a key one name, and neither changes in silence."""
    key = read_key(typed_key)
    check_name(name)
    if name.casefold() == YOU or "=" in name:
        raise InputError(f"a name has no = in it, and {YOU!r} is kept for your own key")
    if key_named(name) not in (None, key):
        raise InputError(f"{name} has another key already. If it has really changed, use `hardwood fair forget` first")
    known = _name(keep_once(f"known/{key}", name.encode()))
    if known != name:
        raise InputError(f"that key is known already, as {known}. To rename it, use `hardwood fair forget` first")


def forget(name: str) -> None:
    key = key_named(name)
    if key is None or name.casefold() == YOU:
        raise InputError(f"you trust nobody called {name!r:.100}. `hardwood fair trust` lists those you do")
    (keys_folder() / "known" / key).unlink()
