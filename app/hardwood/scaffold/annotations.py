"""Spelling a resolver's annotations as source, with the imports that they need."""

import collections.abc
import json
import sys
from collections.abc import Sequence
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin

LINE_LENGTH = 120
LONGEST_UNION = 4
_BARE = {list: "[Any]", set: "[Any]", frozenset: "[Any]", dict: "[Any, Any]", tuple: "[Any, ...]"}


def bracket(opening: str, items: Sequence[str], closing: str) -> str:
    """On one line if it fits, and else an item a line, as a formatter would leave it."""
    line = opening + ", ".join(items) + closing
    if len(line) <= LINE_LENGTH:
        return line
    indent = " " * (len(opening) - len(opening.lstrip()))
    return "\n".join([opening, *(f"{indent}    {item}," for item in items), indent + closing])


class Speller:
    """Prefers the names that the ruleset's package exports. What cannot be imported is spelt `Any`."""

    def __init__(self, module: str, reserved: set[str]) -> None:
        self._home = module.partition(".")[0]
        self._sources = dict.fromkeys(reserved, "")

    def spell(self, hint: Any) -> str:
        origin, arguments = get_origin(hint), get_args(hint)
        if hint is None or hint is NoneType:
            return "None"
        if hint is Ellipsis:
            return "..."
        if isinstance(hint, list):
            return f"[{', '.join(map(self.spell, hint))}]"
        if origin is Union or origin is UnionType:
            if len(arguments) > LONGEST_UNION:
                return self._alias(hint, arguments[0].__module__) or self.spell(Any)
            return " | ".join(dict.fromkeys(map(self.spell, arguments)))
        if origin is Literal and all(type(each) in (str, int, bool) for each in arguments):
            values = [json.dumps(each, ensure_ascii=False) if type(each) is str else repr(each) for each in arguments]
            return f"{self._import('typing', 'Literal')}[{', '.join(values)}]"
        if origin is not None and (alias := self._exported(self._home, hint)):
            return alias + self._blanks(hint)
        name = self._class(origin or hint)
        if name is None:
            return self.spell(Any)
        return f"{name}[{', '.join(map(self.spell, arguments))}]" if arguments else name + self._blanks(origin or hint)

    def imports(self) -> str:
        """The standard library's, then the rest, each in isort's order."""
        blocks = ["", ""]
        for module in sorted(set(self._sources.values()) - {""}):
            names = [name for name, source in self._sources.items() if source == module]
            names.sort(key=lambda name: (not (name.isupper() and len(name) > 1), name[0].islower(), name.lower()))
            line = f"from {module} import {', '.join(names)}"
            if len(line) > LINE_LENGTH:
                line = bracket(f"from {module} import (", names, ")")
            blocks[module.partition(".")[0] not in sys.stdlib_module_names] += line + "\n"
        return "\n".join(filter(None, blocks))

    def _class(self, kind: Any) -> str | None:
        if kind is Any:
            return self._import("typing", "Any")
        if not isinstance(kind, type):
            return None
        module, name = kind.__module__, kind.__name__
        if module == "builtins":
            return name
        if exported := self._exported(self._home, kind) or self._exported(module.partition(".")[0], kind):
            return exported
        return self._import(module, name) if getattr(sys.modules.get(module), name, None) is kind else None

    def _blanks(self, hint: Any) -> str:
        """Strict mypy wants a generic's parameters filled in."""
        if hint is collections.abc.Callable:
            return f"[..., {self.spell(Any)}]"
        count = len(getattr(hint, "__parameters__", ()))
        blanks = f"[{', '.join(['Any'] * count)}]" if count else _BARE.get(hint, "")
        if blanks:
            self.spell(Any)
        return blanks

    def _alias(self, union: Any, module: str) -> str | None:
        """A union too long for a line usually has a name, beside its members."""
        names = [name for name, value in vars(sys.modules[module]).items() if value == union]
        return self._exported(module.partition(".")[0], union) or (self._import(module, names[0]) if names else None)

    def _exported(self, package: str, hint: Any) -> str | None:
        module = sys.modules.get(package)
        for name in getattr(module, "__all__", ()):
            if vars(module).get(name) == hint:
                return self._import(package, name)
        return None

    def _import(self, module: str, name: str) -> str | None:
        package = module.partition(".")[0]
        file = getattr(sys.modules.get(package), "__file__", None)
        typed = package in sys.stdlib_module_names or (file and Path(file).with_name("py.typed").exists())
        return name if typed and self._sources.setdefault(name, module) == module else None
