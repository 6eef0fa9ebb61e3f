"""A stranger's check of a fair game, written from docs/fair.md with none of Hardwood's code."""

import hashlib
import json

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey

from hardwood_replays import encode_game
from hardwood_replays.fair import encode_paper, sign_result
from tests.fair.support import SIGNERS, Round
from tests.replays.forging import opened, spell


def message(purpose, value):
    return f"hardwood/1 {purpose}\n".encode() + spell(value)


def sha256(data):
    return hashlib.sha256(data).hexdigest()


def verify(key, signature, signed):
    Ed25519PublicKey.from_public_bytes(bytes.fromhex(key)).verify(bytes.fromhex(signature), signed)


def without(fields, *names):
    return {name: value for name, value in fields.items() if name not in names}


def root_of_second(item, path):
    """The second of three leaves has a neighbour on its left, and then one on its right."""
    pair = sha256(b"\1" + bytes.fromhex(path[0] + sha256(b"\0" + spell(item))))
    return sha256(b"\1" + bytes.fromhex(pair + path[1]))


def test_a_stranger_can_check_a_fair_game():
    match = Round()
    (start, *_, end), seal = opened(encode_game(sign_result(match.record(1), SIGNERS[0])))
    chance, start["chance"] = start["chance"], None
    place, commitments = chance["terms"], chance["commitments"]
    plans = [{"1": start["components"].pop("plan 1")}, {}, None]
    start["coaches"]["1"]["plan"] = None
    assert root_of_second({"start": start, "teams": place["teams"]}, place["path"]) == place["agreement"]["root"]
    terms = sha256(message("fair terms", place["agreement"]))
    for party, promised, revealed, his in zip(
        place["agreement"]["parties"], commitments, end["reveals"], plans, strict=True
    ):
        verify(party["key"], promised["signature"], message("fair commitment", without(promised, "signature")))
        verify(party["key"], revealed["countersignature"], message("fair commitments", commitments))
        hidden = {"terms": terms, "key": party["key"], "secret": revealed["secret"], "plans": revealed["plans"]}
        assert (promised["terms"], promised["promise"]) == (terms, sha256(message("fair promise", hidden)))
        assert revealed["path"] == [] if his is None else root_of_second(his, revealed["path"]) == revealed["plans"]
    secrets = [each["secret"] for each in end["reveals"]]
    assert end["seed"] == sha256(message("fair seed", {"terms": terms, "index": 1, "secrets": secrets}))
    [signed] = seal["signatures"]
    verify(signed["key"], signed["signature"], b"hardwood/1 result\n" + seal["digest"].encode())
    paper = json.loads(encode_paper(match.reveals[0]))
    verify(paper["key"], paper["signature"], message("fair reveal", without(paper, "_type", "format", "signature")))
