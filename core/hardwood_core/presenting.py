"""How a ruleset puts a question to a person, at the terminal or in the browser."""

from collections.abc import Mapping

import attrs

from hardwood_core.report import Report


@attrs.frozen
class Presentation:
    title: str
    """The question in the game's words."""
    labels: Mapping[str, str] = attrs.field(factory=dict)
    """By legal answer, what to call it, where the answer itself would not do."""
    in_view: Report = ()
    """What the seat should see as it chooses, such as its lineup or hand."""
