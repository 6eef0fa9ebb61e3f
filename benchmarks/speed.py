"""Games a second on one core, as multiples of a yardstick that is timed in the same run.

Usage: python benchmarks/speed.py SEASON_FOLDER BASELINE_SCRIPT [RULESET]

A shared machine's speed drifts from second to second. So the season is cut into slices, and each slice times the
yardstick and every job in turn, in CPU seconds. The figures are the medians of the slices.
"""

import os
import runpy
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from statistics import median
from typing import Any

from hardwood_core import Played, agree_terms, installed, play
from hardwood_court.leagues import load_season
from hardwood_replays import Record, Replay, Store, audit

SLICE = 60
STARTS = 9


def rate(job: Callable[[Any], object], items: Sequence[Any]) -> float:
    started = time.process_time()
    for item in items:
        job(item)
    return len(items) / (time.process_time() - started)


def slices(ruleset: str, season: Path, store: Store, yardstick: Callable[[], float]) -> Iterator[dict[str, float]]:
    """Games a second, by job."""
    plugins = installed()
    rules = plugins.rules(ruleset)
    fixtures = [game for game in load_season(season).games if not game.playoff]
    ids: dict[int, str] = {}

    def played(index: int, run: int = 1) -> Played[Any]:
        seed, teams = f"{run} {index}", {"away": fixtures[index].away, "home": fixtures[index].home}
        return play(agree_terms(plugins, rules, seed, season=str(season), teams=teams)[0], seed)

    def stored(index: int) -> None:
        game = played(index, run=2)
        ids[index] = store.add(Record.of(game), game.board)

    def verified(index: int) -> None:
        if not audit(store.get(ids[index]), plugins):
            raise SystemExit(f"game {ids[index]} does not verify")

    jobs: dict[str, Callable[[int], object]] = {
        "Played": played,
        "Played, hashed and stored": stored,
        "Verified from the store": verified,
        "Read and folded": lambda index: Replay.of(store.get(ids[index]), plugins).board(),
    }
    for start in range(0, len(fixtures), SLICE):
        games = range(start, min(start + SLICE, len(fixtures)))
        yield {"Yardstick": yardstick(), **{name: rate(job, games) for name, job in jobs.items()}}


def start_up(ruleset: str) -> float:
    """Wall seconds for `hardwood play`, from a cold interpreter to the printed box score."""
    with tempfile.TemporaryDirectory() as folder:
        environment = {**os.environ, "HARDWOOD_HOME": folder, "PYTHONDONTWRITEBYTECODE": ""}  # as after any install
        times = []
        for _ in range(STARTS):
            started = time.perf_counter()
            command = [sys.executable, "-m", "hardwood", "play", ruleset]
            subprocess.run(command, env=environment, check=True, capture_output=True)
            times.append(time.perf_counter() - started)
    return median(times)


def main(season: str, baseline: str, ruleset: str = "itp") -> None:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "games.db")
        with Store(path) as store:
            rates = list(slices(ruleset, Path(season), store, runpy.run_path(baseline)["games_per_second"]))
            count = len(store.games())
        size = path.stat().st_size / count / 1000
    for job in rates[0]:
        speed, multiple = median(each[job] for each in rates), median(each[job] / each["Yardstick"] for each in rates)
        print(f"{job:28}{speed:7.1f} games/s {multiple:6.1f} times")
    print(f"{'A stored game':28}{size:7.1f} kB")
    print(f"{'hardwood play ' + ruleset:28}{start_up(ruleset):7.2f} s")


if __name__ == "__main__":
    main(*sys.argv[1:]) if len(sys.argv) in (3, 4) else sys.exit(__doc__)
