"""Hardwood as a user gets it: installed outside the checkout, on each Python."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import hardwood
from tests.support import ROOT, shared

pytestmark = pytest.mark.slow


def call(*command, cwd):
    done = subprocess.run([str(part) for part in command], cwd=cwd, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def install(python, source, folder):
    call(python, "-m", "venv", "env", cwd=folder)
    programs = folder / "env" / ("Scripts" if os.name == "nt" else "bin")
    call(programs / "pip", "install", "-q", source, cwd=folder)
    return programs / "hardwood"


def find_python(version):
    if sys.version.startswith(f"{version}."):
        return sys.executable
    kept_by_pyenv = Path(os.environ.get("PYENV_ROOT", "~/.pyenv")).expanduser().glob(f"versions/{version}.*/bin/python")
    for python in filter(None, [shutil.which(f"python{version}"), *kept_by_pyenv]):
        if subprocess.run([python, "-c", "import ensurepip"], capture_output=True, check=False).returncode == 0:
            return python
    return pytest.skip(f"Python {version} is not installed")


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    call(sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", ROOT, cwd=folder)
    return next(folder.glob("hardwood-*.whl"))


@pytest.mark.parametrize("version", ["3.11", "3.12", "3.13"])
def test_the_wheel_plays_the_same_bytes_on_each_python(version, wheel, tmp_path):
    command = install(find_python(version), wheel, tmp_path)
    for ruleset in json.loads(call(command, "rulesets", "--json", cwd=tmp_path)):
        there = json.loads(call(command, "play", ruleset["name"], "--seed", "7", "--json", cwd=tmp_path))
        assert there["digest"] == hardwood.play(ruleset["name"], seed=7, store=False).digest
    call(command, "verify", *(ROOT / "replays" / "golden").glob("*.jsonl"), cwd=tmp_path)

    season = shared("seasons", "nba-2013-14")
    call(command, "cards", "make", "itp", "--no-fit", "--season", season, "--out", "there", cwd=tmp_path)
    call(
        sys.executable,
        "-m",
        "hardwood",
        "cards",
        "make",
        "itp",
        "--no-fit",
        "--season",
        season,
        "--out",
        "here",
        cwd=tmp_path,
    )
    for sheet in (tmp_path / "here").iterdir():
        assert sheet.read_bytes() == (tmp_path / "there" / sheet.name).read_bytes()


def test_it_installs_from_a_git_url(tmp_path):
    if not (ROOT / ".git").exists() or not shutil.which("git"):
        pytest.skip("needs a git checkout")
    command = install(sys.executable, f"git+{ROOT.as_uri()}", tmp_path)
    assert "Fictional League" in call(command, "play", "itp", "--out", "game.jsonl", cwd=tmp_path)
    assert "verified" in call(command, "verify", "game.jsonl", cwd=tmp_path)
