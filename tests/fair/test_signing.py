import hashlib

import pytest

from hardwood_events.canonical import canonical
from hardwood_replays.fair.signing import is_key, signed_by
from hardwood_replays.fair.tree import Tree, root_from
from tests.fair.support import SIGNERS

ORDER = 2**252 + 27742317777372353535851937790883648493
FIELD = 2**255 - 19


def spelt(number):
    return number.to_bytes(32, "little").hex()


@pytest.mark.parametrize("sign", [0, 2**255])
@pytest.mark.parametrize(
    "point",
    [
        *map(spelt, (0, 1, FIELD - 1, FIELD, FIELD + 1)),
        "26e8958fc2b227b045c3f489f2ef98f0d5dfac05d3c63339b13802886d53fc05",
        "c7176a703d4dd84fba3c0b760d10670f2a2053fa2c39ccc64ec7fd7792ac037a",
    ],
)
def test_a_key_that_anybody_can_sign_with_is_refused(point, sign):
    key = spelt(int.from_bytes(bytes.fromhex(point), "little") + sign)
    assert not is_key(key)
    assert not signed_by(key, b"anything", spelt(1) + spelt(0))


def test_nobody_can_make_a_twin_of_anothers_signature():
    key, signature = SIGNERS[0].key, SIGNERS[0].sign(b"words")
    twin = signature[:64] + spelt(int.from_bytes(bytes.fromhex(signature[64:]), "little") + ORDER)
    assert signed_by(key, b"words", signature)
    assert not any(signed_by(key, b"words", each) for each in (twin, signature.upper(), f" {signature}", ""))
    assert not signed_by(key.upper(), b"words", signature)


def rfc_6962(items):
    if len(items) == 1:
        return hashlib.sha256(b"\0" + canonical(items[0])).digest()
    half = 1 << (len(items) - 1).bit_length() - 1
    return hashlib.sha256(b"\1" + rfc_6962(items[:half]) + rfc_6962(items[half:])).digest()


@pytest.mark.parametrize("count", [1, 2, 3, 5, 6, 7, 8, 13])
def test_a_path_proves_one_leaf_at_one_place(count):
    tree = Tree(range(count))
    assert tree.root == rfc_6962(range(count)).hex()
    for index in range(count):
        path = tree.path(index)
        assert [at for at in range(-1, count + 1) if root_from(index, at, count, path) == tree.root] == [index]
        assert root_from("other", index, count, path) != tree.root
        assert root_from(index, index, count, [*path, tree.root]) is None
