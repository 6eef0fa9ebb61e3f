"""What the worst game files cost: `python benchmarks/limits.py [WORD...]` prints CPU seconds and megabytes.

Each file is beyond a limit, or as costly as it can be just within them, and goes through each command that reads one.
"""

import os
import resource
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable, Iterator
from multiprocessing import get_context
from pathlib import Path
from typing import Any

from hardwood_events.canonical import canonical, parse, sha256
from hardwood_replays import limits

GOLDEN = Path(__file__).parent.parent / "replays" / "golden" / "itp-1-basic.jsonl"
*EVENTS, SEAL = GOLDEN.read_bytes().splitlines(keepends=True)
ROOM = limits.FILE.most - 400_000
COMMANDS = {
    "verify": "verify",
    "replay": "replay --detail",
    "import": "import",
    "html": "export --out out.html",
    "sqlite": "export --out out.db",
    "fork": "fork --at 2",
}


def game(middle: Iterable[bytes], seal: Any = None, **terms: Any) -> bytes:
    """The golden game's first and last events around others, under a sound seal."""
    lines = [canonical({**parse(EVENTS[0]), **terms}) + b"\n", *middle, *EVENTS[-2:]]
    data = b"".join(lines)
    return data + canonical({**parse(SEAL), "digest": sha256(data), "events": len(lines), **(seal or {})}) + b"\n"


def line(kind: str, **fields: Any) -> bytes:
    return canonical({"_type": kind, **fields}) + b"\n"


def repeated(kind: str, most: int = limits.EVENTS.most) -> Iterator[bytes]:
    """The game, with one event as many times over as the limits allow."""
    at = next(n for n, each in enumerate(EVENTS) if kind.encode() in each)
    times = min(most, limits.EVENTS.most - len(EVENTS), ROOM // len(EVENTS[at]))
    yield from (*EVENTS[1:at], *[EVENTS[at]] * times, *EVENTS[at:-2])


def with_deck(change: Callable[[list[Any]], Any]) -> bytes:
    named, contents = parse(EVENTS[0])["components"], parse(SEAL)["components"]
    deck = change(contents.pop(named["deck"]))
    named["deck"] = sha256(canonical(deck))
    return game(EVENTS[1:-2], {"components": {**contents, named["deck"]: deck}}, components=named)


def with_long_names() -> bytes:
    named, contents = parse(EVENTS[0])["components"], parse(SEAL)["components"]
    for side in ("away", "home"):
        team = contents.pop(named[side])
        team["players"] = [{**player, "player": "\U0001f3c0" + "<" * 99} for player in team["players"]]
        named[side] = sha256(canonical(team))
        contents[named[side]] = team
    return game(repeated("ShotAttempted", 25_000), {"components": contents}, components=named)


def longest_game() -> bytes:
    """A thousand possessions at eight seats, forged at the very end."""
    import hardwood

    options = {"seats": 8, "extension": True, "target": 200}
    record = hardwood.play("gameon", options=options, store=False)._record
    lines = [*record.lines[:-2], line("GameEnded", score={}, winners=[]), record.lines[-1]]
    components = {digest: each.read() for digest, each in record.components.items()}
    data = b"".join(lines)
    return data + line("Seal", components=components, digest=sha256(data), events=len(lines), signatures=[])


def rolls(count: int) -> Iterator[bytes]:
    return (line("DiceRolled", faces=[n % 6 + 1] * 5, sides=n + 6) for n in range(count))


def shuffles(count: int, **fields: Any) -> Iterator[bytes]:
    return (line("DeckShuffled", **{"deck": str(n), "size": 1000, "without": [], **fields}) for n in range(count))


FILES: dict[str, Callable[[], bytes]] = {
    "an ordinary game": GOLDEN.read_bytes,
    "beyond: 100 MB": lambda: b" " * 100_000_000,
    "beyond: line breaks": lambda: EVENTS[0] + b"\n" * ROOM + b"x",
    "beyond: different lines": lambda: game(b'{"_type":"%d"}\n' % n for n in range(300_000)),
    "beyond: events": lambda: game([line("A")] * 400_000),
    "beyond: one line": lambda: game([line("A", text="\U0001f3c0" + "x" * ROOM)]),
    "beyond: nesting": lambda: EVENTS[0] + b"[" * 90_000,
    "beyond: seal": lambda: game([], {"components": {"x": [[]] * (ROOM // 3)}}),
    "beyond: without": lambda: game(shuffles(1, without=[0] * (ROOM // 2))),
    "beyond: deck": lambda: game(shuffles(1, size=2**53 - 1)),
    "within: different lines": lambda: game(rolls(limits.DIFFERENT_LINES.most - 5)),
    "within: shots": lambda: game(repeated("ShotMade")),
    "within: long names": with_long_names,
    "within: flips": lambda: game(repeated("CardFlipped")),
    "within: periods": lambda: game(repeated("PeriodStarted")),
    "within: bare events": lambda: game([line("A")] * (limits.EVENTS.most - 3), ruleset="other"),
    "within: long lines": lambda: game([line("A", text="\U0001f3c0" + "<" * 1900)] * 2050, ruleset="other"),
    "within: dice": lambda: game([line("DiceRolled", faces=[1] * 100, sides=1)] * 2000, ruleset="other"),
    "within: shuffles": lambda: game(shuffles(1000), ruleset="other"),
    "within: without": lambda: game(shuffles(90, without=[*range(1000)]), ruleset="other"),
    "within: first event": lambda: game([], ruleset="other", options={"x": [{}] * 45_000}),
    "within: deck": lambda: with_deck(lambda cards: [{**card, "card": n} for n, card in enumerate(cards * 5, 1)]),
    "within: longest game": longest_game,
}


def write(name: str, path: Path) -> None:
    path.write_bytes(FILES[name]())


def give_up() -> None:
    """After ten seconds, which shows as the status -9."""
    resource.setrlimit(resource.RLIMIT_CPU, (10, 10))


def cost(command: str, folder: str) -> str:
    arguments = [sys.executable, "-m", "hardwood", *command.split(), "game.jsonl"]
    with tempfile.TemporaryFile() as errors:
        child = subprocess.Popen(arguments, cwd=folder, stdout=subprocess.DEVNULL, stderr=errors, preexec_fn=give_up)
        _, status, used = os.wait4(child.pid, 0)
        child.returncode = os.waitstatus_to_exitcode(status)
        errors.seek(0)
        ending = "!" if b"Traceback" in errors.read() else child.returncode
    return f"{used.ru_utime + used.ru_stime:5.2f} {used.ru_maxrss // 1024:3} ({ending})"


def main() -> None:
    print(f"{'seconds, MB (status)':24}", *(f"{name:>13}" for name in COMMANDS))
    for name in (each for each in FILES if any(word in each for word in sys.argv[1:] or [""])):
        with tempfile.TemporaryDirectory() as folder:
            os.environ["HARDWOOD_HOME"] = folder
            # In a process of its own, since a child's peak memory starts from its parent's.
            writer = get_context("fork").Process(target=write, args=(name, Path(folder, "game.jsonl")))
            writer.start()
            writer.join()
            print(f"{name:24}", *(cost(command, folder) for command in COMMANDS.values()), flush=True)


if __name__ == "__main__":
    main()
