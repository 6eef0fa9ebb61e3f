"""Ed25519 keys and signatures, spelt in lower-case hex."""

import os

from hardwood_core import InputError
from hardwood_events.canonical import is_hex

_FIELD = 2**255 - 19
_ORDER = 2**252 + 27742317777372353535851937790883648493
_EIGHTH = 0x05FC536D880238B13933C6D305ACDFD5F098EFF289F4C345B027B2C28F95E826
_SMALL_ORDER = (0, 1, _FIELD - 1, _EIGHTH, _FIELD - _EIGHTH)
"""The y of the eight points under which anybody can sign."""


def message(purpose: str, body: bytes) -> bytes:
    """What is signed or hashed says what for, so that it is no good for anything else."""
    return f"hardwood/1 {purpose}\n".encode() + body


def is_key(key: str) -> bool:
    """Is it the one spelling of a key that only its owner can sign with?"""
    if not is_hex(key):
        return False
    y = _number(bytes.fromhex(key)) % 2**255
    return y < _FIELD and y not in _SMALL_ORDER


def signed_by(key: str, signed: bytes, signature: str) -> bool:
    from cryptography.exceptions import InvalidSignature
    from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey

    # Anybody can add the order to a signature's second half, and the twin would frame its signer.
    if not is_key(key) or not is_hex(signature, 64) or _number(bytes.fromhex(signature[64:])) >= _ORDER:
        return False
    try:
        Ed25519PublicKey.from_public_bytes(bytes.fromhex(key)).verify(bytes.fromhex(signature), signed)
    except InvalidSignature:
        return False
    return True


class Signer:
    """A private key."""

    def __init__(self, private: bytes | None = None) -> None:
        from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

        self._private = Ed25519PrivateKey.from_private_bytes(private or os.urandom(32))
        self.key = self._private.public_key().public_bytes_raw().hex()

    def sign(self, signed: bytes) -> str:
        return self._private.sign(signed).hex()


def short_key(key: str) -> str:
    """As much of a key as a message shows."""
    return key[:16]


def read_key(typed: str) -> str:
    """A public key as somebody pasted it from an email."""
    key = "".join(typed.split()).lower()
    if not is_key(key):
        raise InputError(f"{typed!r:.80} is not a public key, which is the 64 characters from `hardwood fair key`")
    return key


def _number(data: bytes) -> int:
    return int.from_bytes(data, "little")
