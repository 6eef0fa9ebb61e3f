"""Games a second on one core, as multiples of a yardstick that is timed in the same run.

Usage: python benchmarks/speed.py SEASON_FOLDER BASELINE_SCRIPT [RULESET]

Each round times the yardstick and then a whole season of each job, in CPU seconds, so that a busy or slow machine
moves both alike. The figures are the medians of the rounds.
"""

import os
import runpy
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from statistics import median
from typing import Any

from hardwood_core import Played, agree_terms, installed, play
from hardwood_court.leagues import load_season
from hardwood_replays import Record, Replay, Store, audit

ROUNDS = 3
STARTS = 9


def rate(job: Callable[[Any], object], items: Iterable[Any]) -> float:
    started = time.process_time()
    count = sum(1 for item in items if job(item) is not None)
    return count / (time.process_time() - started)


def one_round(ruleset: str, season: Path, number: int) -> tuple[dict[str, float], float]:
    """Each job's games a second, and the kilobytes of a stored game."""
    plugins = installed()
    rules = plugins.rules(ruleset)
    fixtures = [game for game in load_season(season).games if not game.playoff]

    def played(index: int) -> Played[Any]:
        seed, teams = f"{number} {index}", {"away": fixtures[index].away, "home": fixtures[index].home}
        return play(agree_terms(plugins, rules, seed, season=str(season), teams=teams)[0], seed)

    def stored(index: int) -> str:
        game = played(index)
        return store.add(Record.of(game), game.board)

    def verified(game: str) -> bool:
        if not audit(store.get(game), plugins):
            raise SystemExit(f"game {game} does not verify")
        return True

    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "games.db")
        with Store(path) as store:
            rates = {"Played": rate(played, range(len(fixtures)))}
            rates["Played, hashed and stored"] = rate(stored, range(len(fixtures)))
            ids = [listing.id for listing in store.games()]
            rates["Verified from the store"] = rate(verified, ids)
            rates["Read and folded"] = rate(lambda game: Replay.of(store.get(game), plugins).board(), ids)
        return rates, path.stat().st_size / len(ids) / 1000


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
    yardstick = runpy.run_path(baseline)["games_per_second"]
    rounds = [
        (median(yardstick() for _ in range(3)), *one_round(ruleset, Path(season), number)) for number in range(ROUNDS)
    ]
    print(f"{'Yardstick':28}{median(base for base, _, _ in rounds):7.1f} games/s")
    for job in rounds[0][1]:
        speed, multiple = median(r[job] for _, r, _ in rounds), median(r[job] / base for base, r, _ in rounds)
        print(f"{job:28}{speed:7.1f} games/s {multiple:6.1f} times")
    print(f"{'A stored game':28}{rounds[0][2]:7.1f} kB")
    print(f"{'hardwood play ' + ruleset:28}{start_up(ruleset):7.2f} s")


if __name__ == "__main__":
    main(*sys.argv[1:]) if len(sys.argv) in (3, 4) else sys.exit(__doc__)
