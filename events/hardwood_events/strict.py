"""A cattrs converter that repairs nothing.

By default cattrs reads 2.9 as 2 and "false" as true, and drops unknown fields, which would mend a forgery.
"""

from collections.abc import Callable
from typing import Any, Literal, TypeVar, get_args, get_origin

import cattrs

from hardwood_events.canonical import EncodingError, canonical, dump

T = TypeVar("T")

_KINDS = {int: "a whole number", str: "text", bool: "true or false"}


def _exactly(kind: type) -> Callable[..., Any]:
    def check(value: object, _: object = None) -> object:
        if type(value) is not kind:
            raise EncodingError(f"{value!r:.40} is not {_KINDS[kind]}")
        return value

    return check


def _one_of(literal: Any) -> Callable[..., Any]:
    choices = get_args(literal)

    def check(value: object, _: object = None) -> object:
        if value not in choices or type(value) is not type(choices[0]):
            raise EncodingError(f"{value!r:.40} is not one of {', '.join(map(repr, choices))}")
        return value

    return check


def _is_literal(kind: Any) -> bool:
    return get_origin(kind) is Literal


def _refuse_float(value: float) -> None:
    raise EncodingError(f"{value} is not a whole number")


def _make_converter() -> cattrs.Converter:
    converter = cattrs.Converter(forbid_extra_keys=True, omit_if_default=True, detailed_validation=False)
    for kind in _KINDS:
        converter.register_structure_hook(kind, _exactly(kind))
        converter.register_unstructure_hook(kind, _exactly(kind))
    converter.register_structure_hook_factory(_is_literal, _one_of)
    converter.register_unstructure_hook_factory(_is_literal, _one_of)
    converter.register_unstructure_hook(float, _refuse_float)
    return converter


_converter = _make_converter()


def unstructure(value: object) -> Any:
    """Turn an attrs instance into JSON values. A field that is at its default is left out."""
    return _converter.unstructure(value)


def structure(value: Any, kind: type[T]) -> T:
    """Turn JSON values into an attrs instance, which must spell back to exactly the same values."""
    if not isinstance(value, dict):
        raise EncodingError("it is not a JSON object")
    try:
        built = _converter.structure(value, kind)
    except cattrs.ForbiddenExtraKeysError as error:
        raise EncodingError(f"it has an unknown field, {min(error.extra_fields)!r:.40}") from None
    except KeyError as error:
        raise EncodingError(f"it lacks the field {error}") from None
    except (AttributeError, LookupError, TypeError, ValueError) as error:
        raise EncodingError(str(error)) from None
    again = unstructure(built)
    if dump(again) != canonical(value):
        field = next(key for key in (*value, *again) if key not in again or dump(again[key]) != dump(value.get(key)))
        raise EncodingError(f"the field {field!r} is not as Hardwood writes it")
    return built
