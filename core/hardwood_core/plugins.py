"""Finding rulesets, variants and coaches through pluggy. It works at start-up, never during a game."""

from collections.abc import Callable, Iterable
from functools import cache
from importlib.metadata import entry_points
from typing import Any, Generic, TypeVar

import attrs
import pluggy

from hardwood_core.coaches import RANDOM, Coach
from hardwood_core.errors import NotInstalled, unknown
from hardwood_core.rules import Rules
from hardwood_core.ruleset import Ruleset, Variant

GROUP = "hardwood"

hookimpl = pluggy.HookimplMarker(GROUP)
_hookspec = pluggy.HookspecMarker(GROUP)

P = TypeVar("P", Ruleset[Any], Variant, Coach)


class _Hooks:
    @_hookspec
    def hardwood_rulesets(self) -> Iterable[Ruleset[Any]]:
        """The games that this plugin supplies, in every revision that it can still play."""
        raise NotImplementedError

    @_hookspec
    def hardwood_variants(self) -> Iterable[Variant]:
        """Its house rules."""
        raise NotImplementedError

    @_hookspec
    def hardwood_coaches(self) -> Iterable[Coach]:
        """Its coaches."""
        raise NotImplementedError


class Shelf(Generic[P]):
    """One namespace: rulesets, variants or coaches, by name and revision."""

    def __init__(self, kind: type[P], reserved: Iterable[str] = ()) -> None:
        self._kind: type[P] = kind
        self._word = kind.__name__.lower()
        self._owners = dict.fromkeys(reserved, "hardwood")
        self._items: dict[str, dict[int, P]] = {}

    def add(self, item: object, plugin: str) -> None:
        if not isinstance(item, self._kind):
            raise TypeError(f"{item!r:.60} is not a {self._kind.__name__}")
        owner = self._owners.setdefault(item.name, plugin)
        if owner != plugin or item.revision in self._items.get(item.name, {}):
            raise ValueError(f"the {self._word} name {item.name!r} is taken by {owner}")
        self._items.setdefault(item.name, {})[item.revision] = item

    def get(self, name: str, revision: int | None = None) -> P:
        """That revision, or else the newest."""
        if name not in self._items:
            raise NotInstalled(unknown(self._word, name, self._owners))
        revisions = self._items[name]
        if revision is not None and revision not in revisions:
            raise NotInstalled(f"revision {revision} of the {self._word} {name} is not installed")
        return revisions[max(revisions) if revision is None else revision]

    def newest(self) -> list[P]:
        return [self.get(name) for name in sorted(self._items)]


class Plugins:
    """What is installed. A plugin at fault is noted in `problems`, and the rest still work."""

    def __init__(self) -> None:
        self.rulesets: Shelf[Ruleset[Any]] = Shelf(Ruleset)
        self.variants = Shelf(Variant)
        self.coaches = Shelf(Coach, reserved=("auto", "random"))
        self.coaches.add(RANDOM, "hardwood")
        self.problems: list[str] = []
        self._rules: dict[tuple[object, ...], Rules[Any]] = {}

    def register(self, name: str, load: Callable[[], object]) -> None:
        """Add the plugin that `load` returns: a module or object with hook implementations."""
        manager = pluggy.PluginManager(GROUP)  # one each, so that a fault stays with its plugin
        manager.add_hookspecs(_Hooks)
        try:
            plugin = load()
            manager.register(plugin, name)
            manager.check_pending()
            if not manager.get_hookcallers(plugin):
                raise ValueError("it has no function marked with @hookimpl")
            hook = manager.hook
            shelves: list[Shelf[Any]] = [self.rulesets, self.variants, self.coaches]
            replies = [hook.hardwood_rulesets(), hook.hardwood_variants(), hook.hardwood_coaches()]
            offers = [
                (shelf, item) for shelf, each in zip(shelves, replies, strict=True) for items in each for item in items
            ]
        except (Exception, SystemExit) as error:
            self.problems.append(f"the plugin {name} was not loaded: {type(error).__name__}: {error}")
            return
        for shelf, item in offers:
            try:
                shelf.add(item, name)
            except (TypeError, ValueError) as error:
                self.problems.append(f"part of the plugin {name} was not loaded: {error}")

    def rules(
        self, ruleset: str, variants: Iterable[tuple[str, int | None]] = (), revision: int | None = None
    ) -> Rules[Any]:
        """A ruleset with variants, each given as a name and a revision, or None for the newest."""
        base = self.rulesets.get(ruleset, revision)
        chosen = tuple(dict.fromkeys(self.variants.get(name, wanted) for name, wanted in variants))
        key = (base, *chosen)
        if key not in self._rules:
            self._rules[key] = Rules(base, chosen)
        return self._rules[key]

    def coach(self, name: str, ruleset: Ruleset[Any], revision: int | None = None) -> Coach:
        if name == "auto":
            auto = ruleset.coach or attrs.evolve(RANDOM, name="auto")
            if revision not in (None, auto.revision):
                raise NotInstalled(f"revision {revision} of the auto coach is not installed")
            return auto
        coach = self.coaches.get(name, revision)
        if coach.rulesets and ruleset.name not in coach.rulesets:
            raise NotInstalled(f"the coach {name} plays only {', '.join(coach.rulesets)}")
        return coach


@cache
def installed() -> Plugins:
    """The plugins in the entry-point group `hardwood`.

    Each is loaded here, since pluggy's own loader stops at the first broken one and skips a duplicate silently.
    Hardwood's come first and the rest by name, so who keeps a contested name never depends on the order of install.
    """
    plugins = Plugins()
    points = {
        f"{point.dist.name if point.dist else point.module}:{point.name}": point for point in entry_points(group=GROUP)
    }
    for name in sorted(points, key=lambda name: (not name.startswith("hardwood:"), name)):
        plugins.register(name, points[name].load)
    return plugins
