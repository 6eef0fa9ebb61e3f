import hashlib
from itertools import count

import pytest

from hardwood_core import InputError
from hardwood_core.chance import Seeded, choose_seed, commitment


def test_the_published_dice_of_seed_7():
    chance = Seeded("7")
    assert [chance.die(6) for _ in range(10)] == [6, 6, 2, 1, 1, 5, 3, 4, 6, 2]
    chance = Seeded("7")
    assert [chance.die(1000) for _ in range(4)] == [600, 767, 775, 994]


def test_the_published_cards_and_commitment_of_seed_7():
    chance, pile = Seeded("7"), list(range(200))
    assert [chance.draw("deck", pile) for _ in range(6)] == [95, 49, 18, 166, 128, 113]
    assert len(pile) == 194
    assert commitment("7").startswith("e025d08c")


@pytest.mark.parametrize("n", [1, 2, 129, 255, 256, 257, 40_000, 65_536, 65_537])
def test_dice_and_draws_follow_the_specification_across_blocks(n):
    key = "hardwood/1 chance\né".encode()
    stream = (byte for i in count() for byte in hashlib.shake_256(key + i.to_bytes(8, "big")).digest(512))
    width = next(k for k in count(1) if 256**k >= n)

    def below():
        while (value := int.from_bytes(bytes(next(stream) for _ in range(width)))) >= 256**width - 256**width % n:
            pass
        return value % n

    chance = Seeded("é")
    assert [chance.die(n) for _ in range(600)] == [below() + 1 for _ in range(600)]
    assert chance.draw("deck", list(range(n))) == below()


def test_a_seed_is_as_typed_or_256_random_bits():
    assert (choose_seed(7), choose_seed("")) == ("7", "")
    assert len(bytes.fromhex(choose_seed(None))) == 32
    assert choose_seed(None) != choose_seed(None)


@pytest.mark.parametrize("seed", ["x" * 1001, "\udcff"], ids=["long", "not Unicode"])
def test_an_unusable_seed_is_refused(seed):
    with pytest.raises(InputError, match="seed"):
        choose_seed(seed)
