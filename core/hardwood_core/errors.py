"""What can go wrong, by whose fault it is."""

from collections.abc import Iterable, Mapping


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


def unknown(kind: str, name: str, known: Iterable[str], shown_as: Mapping[str, str] | None = None) -> str:
    """Word a message about a name that was not found, with the nearest that exist.

    Where a thing has several spellings, `shown_as` gives each one's label.
    """
    import difflib

    labels = {each.casefold(): (shown_as or {}).get(each, each) for each in known}
    everything = sorted(set(labels.values()))
    wanted = name.strip().casefold()[:200]
    close = difflib.get_close_matches(wanted, labels, n=4, cutoff=0.6)
    close += [each for each in sorted(labels) if len(wanted) > 2 and wanted in each]
    if not close and len(everything) > 12:
        close = difflib.get_close_matches(wanted, labels, n=5, cutoff=0)
    missing = f"there is no {kind} {name!r:.120}"
    if close:
        return f"{missing}. Nearest: {', '.join([*dict.fromkeys(labels[each] for each in close)][:5])}"
    return f"{missing}. Choose from: {', '.join(everything)}" if everything else missing
