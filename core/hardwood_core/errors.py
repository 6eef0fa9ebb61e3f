"""What can go wrong, by whose fault it is."""

from collections.abc import Iterable


class HardwoodError(Exception):
    """Any error that Hardwood raises on purpose. Its message is written for the user."""


class InputError(HardwoodError):
    """A name, option or file cannot be used."""


class NotInstalled(InputError):
    """A ruleset, variant or coach, or that revision of it, is not installed."""


class IllegalDecision(HardwoodError):
    """A coach gave an answer that the rules did not offer."""


class RulesetError(HardwoodError):
    """A plugin broke its contract, or its code raised."""


def unknown(kind: str, name: str, known: Iterable[str]) -> str:
    """Word a message about a name that was not found, with the nearest that exist."""
    import difflib

    names = sorted(set(known))
    wanted = name.strip().casefold()
    folded = {each.casefold(): each for each in names}
    nearest = [folded[each] for each in difflib.get_close_matches(wanted, folded, n=3, cutoff=0.6)]
    nearest += [each for each in names if len(wanted) > 2 and wanted in each.casefold() and each not in nearest]
    if not nearest and len(names) > 12:
        nearest = [folded[each] for each in difflib.get_close_matches(wanted, folded, n=5, cutoff=0)]
    if nearest:
        return f"there is no {kind} {name!r:.80}. Nearest: {', '.join(nearest[:5])}"
    return f"there is no {kind} {name!r:.80}. " + (f"Choose from: {', '.join(names)}" if names else "There are none")
