"""Numbered choices, and reading which one was typed."""

from collections.abc import Sequence
from typing import TypeAlias

import attrs

from hardwood.asking import Offer
from hardwood.terminal.screen import Prompt


class Slip(Exception):
    """What was typed will not do. The person is told why, and asked again."""


@attrs.frozen
class Item:
    label: str
    answer: str = ""
    note: str = ""
    within: "Menu" = ()
    """The second step, if it has one in place of an answer."""


Menu: TypeAlias = Sequence[Item]


def menu_of(offers: Sequence[Offer]) -> Menu:
    """Offers that begin with the same step become one item."""
    groups: dict[str, list[Item]] = {}
    for offer in offers:
        if offer.steps:
            groups.setdefault(offer.steps[0], []).append(Item(offer.steps[1], offer.answer, offer.note))
    plain = [Item(offer.label, offer.answer, offer.note) for offer in offers if not offer.steps]
    return [*plain, *(Item(first, within=items) for first, items in groups.items())]


def prompt_for(title: str, menu: Menu, enter: str, hint: str = "") -> Prompt:
    if _has_numbers(menu):
        return Prompt(f"{title} Type one of: {', '.join(item.label for item in menu)}", (), enter, hint)
    return Prompt(title, [(item.label.removesuffix(":"), item.note) for item in menu], enter, hint)


def spelt_out(menu: Menu, typed: str) -> Item | None:
    """The item whose whole label or answer this is."""
    items = [*menu, *(inner for item in menu for inner in item.within)]
    named = [item for item in menu if item.label.casefold() == typed.casefold()]
    return next(iter([item for item in items if item.answer == typed] or named), None) if typed else None


def find(menu: Menu, typed: str) -> Item:
    """By its number, its words, or the start of some of its words. Both steps may be typed at once, as in `7 2`."""
    if _has_numbers(menu) and not spelt_out(menu, typed):
        raise Slip(f"{typed!r:.30} is not a choice.")
    if typed.isdecimal() and not _has_numbers(menu) and 1 <= int(typed) <= len(menu):
        return menu[int(typed) - 1]
    if item := spelt_out(menu, typed):
        return item
    if not typed or typed.isdecimal():
        raise Slip(f"Type a number from 1 to {len(menu)}." if len(menu) > 1 else "Type 1.")
    matches = [item for item in menu if f" {typed.casefold()}" in f" {item.label.casefold()}"]
    if len(matches) == 1:
        return matches[0]
    if matches:
        raise Slip(f"{typed!r:.30} fits {len(matches)} choices. Type a number.")
    first, _, second = typed.rpartition(" ")
    if first.strip() and len(typed.split()) <= 4 and (within := find(menu, first.strip()).within):
        return find(within, second)
    raise Slip(f"{typed!r:.30} is not a choice. Type a number, or help.")


def _has_numbers(menu: Menu) -> bool:
    """Choices that are numbers themselves, such as bids, are not numbered as well."""
    return any(item.label.isdecimal() for item in menu)
