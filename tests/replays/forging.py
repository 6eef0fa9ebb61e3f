"""Editing a game file as a forger would, with none of Hardwood's code."""

import hashlib
import json


def spell(value):
    return json.dumps(value, sort_keys=True, separators=(",", ":"), ensure_ascii=False).encode()


def digest_of(value):
    return hashlib.sha256(spell(value)).hexdigest()


def opened(data):
    """A file's events, and its seal."""
    *events, seal = map(json.loads, data.splitlines())
    return events, seal


def closed(events, seal, reseal=True):
    data = b"".join(spell(event) + b"\n" for event in events)
    if reseal:
        seal = {**seal, "digest": hashlib.sha256(data).hexdigest(), "events": len(events)}
    return data + spell(seal) + b"\n"


def change_first(events, kind, change):
    """Change the first event of a kind, and return its number."""
    number, event = next((n, event) for n, event in enumerate(events, 1) if event["_type"] == kind)
    event.update(change(event))
    return number


def swap_component(events, seal, name, content):
    del seal["components"][events[0]["components"][name]]
    seal["components"][digest_of(content)] = content
    events[0]["components"][name] = digest_of(content)


def component(events, seal, name):
    """A copy of a component's content."""
    return json.loads(spell(seal["components"][events[0]["components"][name]]))
