"""Write the stand-in deck of Hoops. It is original: the publisher's deck was never seen.

Usage: python -m scripts.make_hoops_deck [FILE]

One front names both the handler and the assister, and one back both the column and the rebound. Each column is
therefore dealt evenly across those that are read with it, so that no position is favored by a chance pairing.
"""

import sys
from collections.abc import Sequence
from itertools import combinations
from pathlib import Path

import hardwood_hoops
from hardwood_court.positions import POSITION_NAMES as SLOTS
from hardwood_hoops.deck import DECK, DECK_SIZE
from scripts.dealing import Card, Dealer, by_slot, spread, write_deck

STAND_IN = Path(hardwood_hoops.__file__).parent / "data" / "stand-in-deck.csv"

_dealer = Dealer("Hardwood's stand-in deck for Hoops", SLOTS)
deal, shuffled = _dealer.deal, _dealer.shuffled


def slots(*counts: int) -> list[str]:
    return [slot for slot, count in zip(SLOTS, counts, strict=True) for _ in range(count)]


def handlers() -> list[str]:
    return [*slots(18, 18, 18, 18, 18), *(f"X {number}" for number in spread(50, 1, 10))]


def assists() -> list[str]:
    firsts = by_slot((40, 28, 26, 24, 22), [30] * 5)
    return [f"{SLOTS[slot]} {n} or {SLOTS[(slot + 1 + index % 4) % 5]}" for index, (slot, n) in enumerate(firsts)]


def controls() -> list[str]:
    return [*(f"Offense {number}" for number in spread(90, 1, 10)), *["Defense"] * 44, *["Defense C"] * 6]


def pairs(count: int) -> list[str]:
    """Two defenders, one with a start. With none, the better rebounder of a pair would take every ball."""
    lines = []
    for index, (small, big) in enumerate(combinations(SLOTS, 2)):
        for start in spread(count // 10 + (index >= 10 - count % 10), -18, 18):
            lines.append(f"Def {big}+{-start}/{small}" if start < 0 else f"Def {small}+{start}/{big}")
    return shuffled(lines)


def battles(*counts: int) -> list[str]:
    return [f"Off {slot}{'+' if slot in SLOTS[:2] else '++'} vs Def {slot}" for slot in slots(*counts)]


def checks(counts: Sequence[int], tenths: int, otherwise: Sequence[str]) -> list[str]:
    """Each position's numbers rise from 0 in steps of `tenths`."""
    firsts = [f"Off {slot} >{n * tenths // 10}" for slot, k in zip(SLOTS, counts, strict=True) for n in range(k)]
    return [f"{first} or {second}" for first, second in zip(firsts, otherwise, strict=True)]


def with_breaks(lines: Sequence[str], count: int) -> list[str]:
    breaking = set(spread(count, 0, len(lines) - 1))
    return [f"{line} FB" if index in breaking else line for index, line in enumerate(lines)]


def rebounds() -> list[str]:
    """The checks that the offense seldom passes share one even run of pairs with the lines that have no check."""
    counts = (8, 8, 10, 16, 18)
    often_won = [n < won for k, won in zip(counts, (2, 2, 4, 6, 6), strict=True) for n in range(k)]
    few, most = pairs(20), pairs(80)
    contested = checks(counts, 16, [(few if won else most).pop() for won in often_won])
    return [
        *with_breaks([*contested, *most, *battles(1, 1, 4, 7, 7)], 36),
        "Off C/PF >25 or Def C",
        "Off SG/PG >9 or Def PF",
        "Shooter (must pass)",
        *["Team Rebound Home"] * 6,
        *["Team Rebound Offense 1-3"] * 4,
        *["Team Rebound Defense"] * 3,
        *(f"Loose Ball Foul {party}" for party in ("Visitor", "Visitor", "Off", "Def")),
    ]


def crashes() -> list[str]:
    """More offensive rebounds, more fouls by the offense, and more breaks the other way."""
    contested = [*checks((8, 8, 12, 16, 16), 9, pairs(60)), *pairs(30), *battles(2, 2, 6, 7, 7)]
    return [
        *with_breaks(contested, 76),
        *(f"Off {slot}" for slot in slots(1, 1, 2, 2, 2)),
        *["Team Rebound Home"] * 4,
        *(f"Loose Ball Foul Off {slot}" for slot in slots(1, 1, 3, 3, 4)),
        *["Loose Ball Foul Def"] * 2,
    ]


def free_throw_rebounds() -> list[str]:
    return [*(f"Def {slot}" for slot in slots(5, 8, 20, 45, 48)), *(f"Off {slot}" for slot in slots(0, 0, 0, 7, 7))]


def presses() -> list[str]:
    """More turnovers, more fouls and more easy baskets. The rest of the deck breaks the press."""
    tested = by_slot((20, 12, 8, 4, 4), (6, 5, 4, 3, 3))
    outcomes = ("Break Press or TO", "Break Press or Steal", "FB or TO", "Break Press or Steal")
    lines = [f"{SLOTS[slot]} BH {n} {outcomes[index % 4]}" for index, (slot, n) in enumerate(tested)]
    lines += [f"{slot} F(1)" for slot in slots(6, 4, 2, 1, 1)]
    lines += [f"{slot} FB" for slot in slots(3, 3, 2, 1, 1)]
    lines += [f"{slot} Basket" for slot in slots(0, 1, 1, 2, 2)]
    lines += [f"{slot} F(2)" for slot in slots(0, 0, 1, 1, 0)]
    return lines + ["PG Break Press"] * (DECK_SIZE - len(lines))


def make_deck() -> list[Card]:
    deck: list[Card] = [{"handler": line} for line in handlers()]
    deal(deck, "assist", assists(), "handler")
    deal(deck, "fastbreak", slots(38, 34, 30, 22, 16), "assist", "handler")
    deal(deck, "front_number", spread(DECK_SIZE, 1, 10), "handler")
    deal(deck, "control", controls(), "handler")
    deal(deck, "rebound", rebounds(), "control", "handler")
    deal(deck, "second_rebound", rebounds(), "rebound", "control")
    deal(deck, "crash", crashes(), "control")
    deal(deck, "ft_rebound", free_throw_rebounds(), "control")
    deal(deck, "back_number", spread(DECK_SIZE, 1, 10), "control")
    deal(deck, "press", presses(), "control")
    return [{**card, "card": number} for number, card in enumerate(shuffled(deck), 1)]


def main(path: Path) -> None:
    write_deck(DECK, make_deck(), path)


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else STAND_IN)
