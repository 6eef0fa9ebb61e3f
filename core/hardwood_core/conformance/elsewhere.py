"""What each of the kit's fresh processes does: play the games and print their logs."""

import importlib
import importlib.util
import json
import random
import sys
from contextlib import redirect_stdout
from typing import Any

from hardwood_core.conformance.findings import Found
from hardwood_core.conformance.tables import Bounded
from hardwood_core.conformance.trials import Trial
from hardwood_core.conformance.watchdog import Watchdog
from hardwood_core.engine import drive
from hardwood_core.plugins import installed
from hardwood_core.rules import Rules


def main(job: dict[str, Any], clock_reads: list[None]) -> None:
    with redirect_stdout(sys.stderr):
        ruleset, *variants = job["parts"]
        rules = Rules(_find(ruleset, "rulesets"), [_find(each, "variants") for each in variants])
        clock_reads.clear()
        before = random.getstate()
        logs = [_play(rules, Trial(**trial)) for trial in job["trials"]]
    print("\n" + json.dumps({"logs": logs, "random": random.getstate() != before, "time": bool(clock_reads)}))


def _play(rules: Rules[Any], trial: Trial) -> list[str]:
    table, failure = None, []
    try:
        terms = trial.terms(rules)
        table = Bounded(terms, trial.seed, Watchdog(0))  # never started: the parent has a timeout
        drive(table, terms.first_event(trial.seed), trial.seed)
    except (Exception, Found) as error:
        failure = [f"a failure: {error.fault.problem if isinstance(error, Found) else error.__cause__ or error}"]
    return [event.line.decode().rstrip("\n") for event in (table.events if table else ())] + failure


def _find(address: list[Any], shelf: str) -> Any:
    if len(address) == 2:
        return getattr(installed(), shelf).get(*address)
    name, file, attribute = address
    try:
        module = importlib.import_module(name)
    except ModuleNotFoundError:  # pytest can import a test file from outside sys.path
        spec = importlib.util.spec_from_file_location(name, file)
        if spec is None or spec.loader is None:
            raise
        module = sys.modules[name] = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(module)
    return getattr(module, attribute)
