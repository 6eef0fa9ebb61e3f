"""Named resolvers, which a variant may replace."""

import functools
from collections.abc import Callable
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
    table, *_ = names = code.co_varnames[: code.co_argcount]
    arguments = ", ".join(names)
    # Spelt out for each signature, as attrs does for __init__: passing *args on would cost a tenth of a game's time.
    source = f"lambda {arguments}: {table}.replaced.get({function.__name__!r}, _printed)({arguments})"
    dispatch = eval(compile(source, f"<resolver {function.__name__}>", "eval"), {"_printed": function})
    dispatch.__defaults__ = function.__defaults__
    return cast(F, functools.update_wrapper(dispatch, function))
