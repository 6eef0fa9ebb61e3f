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
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from statistics import median

import attrs

from hardwood_core.plugins import installed
from hardwood_replays import Replay, Store, audit
from hardwood_replays.store import ID_LENGTH
from hardwood_season.agreement import Agreement, Wishes
from hardwood_season.parts import Part, Shared, play_part

SLICE = 50
STARTS = 9


def slices(ruleset: str, season: str, store: Store, yardstick: Callable[[], float]) -> Iterator[dict[str, float]]:
    """Games a second, by job. Playing and storing are done by the code that `hardwood season` runs."""
    plugins, agreed = installed(), Agreement(Wishes(ruleset, season))
    unstored = Shared(ruleset, agreed.rules.ruleset.revision, (), agreed.components, "benchmark", "1", False, False)
    ids: list[str] = []

    def stored(part: Part) -> None:
        packed = play_part(attrs.evolve(unstored, seed="2", hashed=True, stored=True), part).packed
        used = {digest: agreed.components[digest] for game in part.games for digest in game.components.values()}
        store.add_packed(packed, used)
        ids[:] = [game.digest[:ID_LENGTH] for game in packed]

    def verified(part: Part) -> None:
        for game in ids:
            if not audit(store.get(game), plugins):
                raise SystemExit(f"game {game} does not verify")

    def folded(part: Part) -> None:
        for game in ids:
            Replay.of(store.get(game), plugins).board()

    jobs: dict[str, Callable[[Part], object]] = {
        "Played": partial(play_part, unstored),
        "Played, hashed and stored": stored,
        "Verified from the store": verified,
        "Read and folded": folded,
    }
    for start in range(0, len(agreed.regular), SLICE):
        part = Part(1, agreed.regular[start : start + SLICE])
        yield {"Yardstick": yardstick(), **{name: rate(job, part) for name, job in jobs.items()}}


def rate(job: Callable[[Part], object], part: Part) -> float:
    started = time.process_time()
    job(part)
    return len(part.games) / (time.process_time() - started)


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
            rates = list(slices(ruleset, season, store, runpy.run_path(baseline)["games_per_second"]))
            count = len(store.games())
        size = path.stat().st_size / count / 1000
    for job in rates[0]:
        speed, multiple = median(each[job] for each in rates), median(each[job] / each["Yardstick"] for each in rates)
        print(f"{job:28}{speed:7.1f} games/s {multiple:6.1f} times")
    print(f"{'A stored game':28}{size:7.1f} kB")
    print(f"{'hardwood play ' + ruleset:28}{start_up(ruleset):7.2f} s")


if __name__ == "__main__":
    main(*sys.argv[1:]) if len(sys.argv) in (3, 4) else sys.exit(__doc__)
