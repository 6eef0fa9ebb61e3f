"""The command line. Results go to standard output, and warnings and errors to standard error."""

import io
import sys
import warnings
from typing import Any

import click

from hardwood.api import HardwoodWarning
from hardwood.cli import auditing, cards, checking, compare, playing, rulesets, scaffold, season, stats, storing
from hardwood.cli.console import BAD_INPUT, complain, warn
from hardwood_core import HardwoodError, installed


class _Hardwood(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="replace")  # a name with an accent must not stop a plain terminal
        with warnings.catch_warnings():
            warnings.simplefilter("always", HardwoodWarning)
            warnings.showwarning = lambda message, *_, **__: warn(message)
            try:
                return super().invoke(ctx)
            except BrokenPipeError:
                raise  # click ends quietly
            except (HardwoodError, OSError) as error:
                complain(error)
                raise SystemExit(BAD_INPUT) from None


@click.group("hardwood", cls=_Hardwood, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="hardwood")
def main() -> None:
    """Play, replay and verify tabletop basketball games. Start with: hardwood play itp"""
    _report_plugins()
    click.get_current_context().call_on_close(_report_plugins)  # Hardwood's own games load only when wanted


def _report_plugins() -> None:
    problems = installed().problems
    while problems:
        warn(problems.pop(0))


for _command in (
    playing.play,
    playing.replay,
    auditing.verify,
    storing.games,
    storing.import_files,
    storing.export,
    storing.rebuild,
    rulesets.rulesets,
    scaffold.new_ruleset,
    checking.check_ruleset,
    cards.cards,
    season.season,
    stats.stats,
    compare.compare,
):
    main.add_command(_command)
