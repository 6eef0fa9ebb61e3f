"""Small wrong changes to sound input, which reach deeper into a reader than noise does."""

import os
from contextlib import suppress

from hypothesis import settings
from hypothesis import strategies as st

from hardwood_core import InputError

WORDS = [
    *("", " ", "0", "-1", "1e9", "9" * 30, "0.5", "nan", "inf", "²", "٣", "½", "1-", "1 to 0", "2000-13-45", "1:2:3"),
    *("home", "away", "1", "PG", "C", "x", "/", ";", "()", "'", '"', "\n", "\x00", "\x1b[2J", "=1+1", "{}", "%s", "ß"),
]
NUMBERS = [0, 1, -1, 2, 5, 9, 100, 999, 10**9, 2**53 - 1, -(2**53 - 1)]


def fuzzing(examples):
    """HARDWOOD_FUZZ=100 tries a hundred times as many."""
    return settings(max_examples=examples * int(os.environ.get("HARDWOOD_FUZZ", "1")), report_multiple_bugs=False)


chance = st.randoms(use_true_random=True)
"""Seeded by hypothesis. Its own draws would favour the first line of a file, and the first field of that."""


def refusing():
    """Bad input may be refused, and only with an InputError."""
    return suppress(InputError)


def mutate_bytes(data, random):
    for _ in range(random.randint(1, 3)):
        at, other = random.randrange(len(data) + 1), random.randrange(len(data) + 1)
        new = random.choice([b"", random.randbytes(1), random.choice(WORDS).encode(), data[other : other + 20]])
        data = data[:at] + new + data[at + random.choice([0, 1, 1, 5, 100, len(data)]) :]
    return data


def mutate_text(text, random, others=()):
    """Another text, or this with one word or letter changed."""
    new = random.choice(random.choice([WORDS, [*map(str, NUMBERS)], others or WORDS]))
    pieces = random.choice([[text], text.split(" "), text.split(" "), [*text] or [""]])
    joint = "" if "".join(pieces) == text else " "
    at = random.randrange(len(pieces))
    pieces[at : at + random.randint(0, 1) + (len(pieces) == 1)] = [random.choice([new, new.rpartition(" ")[2]])]
    return joint.join(pieces)


def mutate_json(value, random, others=()):
    """A copy with one change, somewhere inside, and most often to a value of the same type."""
    if random.random() < 0.04:
        return random.choice([None, True, [], {}, [value], 1, "x"])
    if isinstance(value, dict | list) and value:
        changed = value.copy()
        key = random.choice([*value] if isinstance(value, dict) else range(len(value)))
        if random.random() < 0.1:
            del changed[key]
        elif random.random() < 0.1 and isinstance(changed, list):
            changed += [value[key]] * random.choice([1, 50])
        else:
            changed[key] = mutate_json(value[key], random, others)
        return changed
    if isinstance(value, bool):
        return not value
    if isinstance(value, int):
        return random.choice([*NUMBERS, value + 1, value - 1])
    return mutate_text(value if isinstance(value, str) else "", random, others)
