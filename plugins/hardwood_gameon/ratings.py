"""Offense-Rating: what the cards on the table come to. Modifiers add percentage points (O5)."""

from collections.abc import Iterable
from typing import TypeAlias

from hardwood_core import Options
from hardwood_gameon.cards import SHOTS, Card, Type

EXTRA_CARD = 10

Attempts: TypeAlias = tuple[tuple[int, ...], ...]
"""A rating for each roll, grouped in attempts. An attempt scores if all of its rolls hit."""


def attempts(cards: Iterable[Card], options: Options) -> Attempts:
    """One attempt for each offense card (O7). It takes it that any Block or Set-Charge has failed (O18)."""
    shots: list[int] = []
    defenses: dict[str, list[int]] = {}
    every_roll = first_roll = 0
    for card in cards:
        if card.type in SHOTS:
            shots.append(card.rating)
        elif card.type is Type.DEFENSE:
            defenses.setdefault(card.kind, []).append(card.modifier)
        else:
            every_roll += card.modifier
    if not shots:
        return ()
    every_roll += max(shots) + EXTRA_CARD * (len(shots) - 1)  # O6
    if len(shots) > 1 and options["multiple_bonus"] == "each":
        every_roll += EXTRA_CARD
    rolls = 1
    for same in defenses.values():
        if len(same) == 1:
            first_roll += same[0]  # O15
            continue
        every_roll += min(same) - EXTRA_CARD * (len(same) - 1)  # O16
        if len(shots) == 1 or options["double_rolls"] == "any":  # O17
            rolls = 2
    first, later = (min(100, max(0, rating)) for rating in (every_roll + first_roll, every_roll))
    return ((first, *[later] * (rolls - 1)), *[(later,) * rolls] * (len(shots) - 1))
