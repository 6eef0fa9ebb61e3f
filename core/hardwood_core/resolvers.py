"""Named resolvers, which a variant may replace.

A game calls its resolvers well over a thousand times, and looking each up in the table would cost a tenth of its
time. So a resolver starts as an exact copy of the function as written, and becomes a look-up only once some
variant in this process names it.
"""

import functools
from collections.abc import Callable
from types import FunctionType
from typing import Any, TypeVar, cast

F = TypeVar("F", bound=Callable[..., Any])

_HAS_STARRED_ARGUMENTS = 0x04 | 0x08


def resolver(function: F) -> F:
    """Mark a function as a rule that variants can replace by name. Its first argument is the table.

    List it in `Ruleset.resolvers` too. Calls to it then go to the game's replacement, if there is one.
    """
    code = function.__code__
    if not code.co_argcount or code.co_kwonlyargcount or code.co_flags & _HAS_STARRED_ARGUMENTS:
        raise TypeError(f"the resolver {function.__name__} must take a table, then plain positional arguments")
    # A function can only trade its code for one with as many closed-over names, so a closure looks up from the start.
    named = _look_up(function) if code.co_freevars else FunctionType(code, function.__globals__)
    named.__defaults__ = function.__defaults__
    return cast(F, functools.update_wrapper(named, function))


def make_replaceable(named: Callable[..., Any]) -> None:
    """From now on, have a resolver ask each table whether its game replaces it."""
    if not named.__kwdefaults__:
        look_up = _look_up(named.__wrapped__)  # type: ignore[attr-defined]
        named.__kwdefaults__, named.__code__ = look_up.__kwdefaults__, look_up.__code__


def _look_up(printed: Callable[..., Any]) -> Callable[..., Any]:
    """Spelt out for the function's own signature, as attrs does for __init__: passing *args on is far slower."""
    table, *_ = names = printed.__code__.co_varnames[: printed.__code__.co_argcount]
    arguments = ", ".join(names)
    source = (
        f"lambda {arguments}, *, _printed=printed: {table}.replaced.get({printed.__name__!r}, _printed)({arguments})"
    )
    return cast(
        Callable[..., Any], eval(compile(source, f"<resolver {printed.__name__}>", "eval"), {"printed": printed})
    )
