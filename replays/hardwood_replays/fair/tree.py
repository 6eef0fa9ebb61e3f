"""RFC 6962's Merkle tree, with which a game proves its place among hundreds of fixtures in a few hashes."""

from collections.abc import Iterable, Sequence

from hardwood_events import Json
from hardwood_events.canonical import canonical, is_hex, sha256


class Tree:
    def __init__(self, leaves: Iterable[Json]) -> None:
        level = [_leaf(each) for each in leaves]
        self._levels = [level]
        while len(level) > 1:
            level = [_node(*level[at : at + 2]) for at in range(0, len(level), 2)]
            self._levels.append(level)
        self.root = level[0]

    def path(self, index: int) -> tuple[str, ...]:
        """The neighbours of a leaf, from the bottom up."""
        beside = ((level, index >> height ^ 1) for height, level in enumerate(self._levels))
        return tuple(level[at] for level, at in beside if at < len(level))


def root_from(leaf: Json, index: int, count: int, path: Sequence[str]) -> str | None:
    """The root that a leaf and its path lead to, or None if the path does not fit its place."""
    if not 0 <= index < count or not all(map(is_hex, path)):
        return None
    node, unused = _leaf(leaf), [*reversed(path)]
    while count > 1:
        if index ^ 1 < count:
            if not unused:
                return None
            node = _node(unused.pop(), node) if index % 2 else _node(node, unused.pop())
        index, count = index // 2, (count + 1) // 2
    return None if unused else node


def _leaf(leaf: Json) -> str:
    return sha256(b"\0" + canonical(leaf))


def _node(left: str, right: str | None = None) -> str:
    return left if right is None else sha256(b"\1" + bytes.fromhex(left + right))
