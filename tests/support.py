"""What tests in several folders share."""

import os
from pathlib import Path

import pytest
from click.testing import CliRunner

from hardwood.cli import main

ROOT = Path(__file__).parent.parent


def shared(*parts):
    """A path in the folder of real seasons and yardsticks that lies beside the checkout. Without it, the test skips."""
    path = ROOT.parent.joinpath("shared", *parts)
    if not path.exists():
        reason = f"needs ../shared/{'/'.join(parts)}, which is not part of the project"
        pytest.fail(reason) if os.environ.get("HARDWOOD_NEEDS_SHARED") else pytest.skip(reason)
    return path


def run(*arguments, status=0, input=None):
    """Run the command line in this process, and hold it to an exit status. The result has `stdout` and `stderr`."""
    result = CliRunner().invoke(main, [str(argument) for argument in arguments], input=input, catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result
