"""How seasons scale with workers and runs, and how a store of ten seasons answers. Linux or macOS, on a quiet machine.

Usage: python benchmarks/scale.py SEASON_FOLDER [RULESET]
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from statistics import median
from typing import Any, NamedTuple

REPEATS = 3


class Outcome(NamedTuple):
    printed: Any
    seconds: float
    megabytes: float
    """The peak of the largest process."""


def hardwood(home: str, *arguments: str) -> Outcome:
    environment = {**os.environ, "HARDWOOD_HOME": home, "PYTHONDONTWRITEBYTECODE": ""}  # as after any install
    command = [sys.executable, "-m", "hardwood", *arguments, "--json"]
    with tempfile.TemporaryFile() as out:
        started = time.perf_counter()
        process = subprocess.Popen(command, env=environment, stdout=out, stderr=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        seconds, process.returncode = time.perf_counter() - started, status
        if status:
            raise SystemExit(f"hardwood {' '.join(arguments)} failed")
        out.seek(0)
        lines = [json.loads(line) for line in out]
    return Outcome(lines[-1], seconds, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3))


def main(season: str, ruleset: str = "itp") -> None:
    replay = ("season", ruleset, "--season", season)
    with tempfile.TemporaryDirectory() as home:

        def seconds(workers: int) -> float:
            return float(hardwood(home, *replay, "--no-store", "--workers", str(workers)).printed["seconds"])

        print(f"Two workers against one  {median(seconds(1) / seconds(2) for _ in range(REPEATS)):.2f} times")
    for runs in (1, 10):
        with tempfile.TemporaryDirectory() as home:
            printed, _, megabytes = hardwood(home, *replay, "--workers", "2", "--runs", str(runs))
            print(f"{printed['games']:6,} games stored      {printed['seconds']:.1f} s, {megabytes:.0f} MB a process")
            listed = [hardwood(home, "games") for _ in range(REPEATS)]
            last = listed[0].printed
            game = (last[-1] if isinstance(last, list) else last)["id"]
            opening = median(hardwood(home, "replay", game).seconds for _ in range(REPEATS))
            print(f"  listing them           {median(each.seconds for each in listed):.2f} s")
            print(f"  opening one            {opening:.2f} s")


if __name__ == "__main__":
    main(*sys.argv[1:]) if len(sys.argv) in (2, 3) else sys.exit(__doc__)
