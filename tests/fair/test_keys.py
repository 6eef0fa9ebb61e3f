import os
import stat

import pytest

from hardwood import keys
from tests.fair.support import SIGNERS
from tests.support import run


def test_a_key_is_private_from_the_start_and_made_once(home, monkeypatch):
    modes, link = [], os.link
    monkeypatch.setattr(os, "link", lambda *paths: (modes.append(stat.S_IMODE(paths[0].stat().st_mode)), link(*paths)))
    before = os.umask(0)
    try:
        first = run("fair", "key")
    finally:
        os.umask(before)
    private = (home / "keys/private.pem").read_text()
    assert set(modes) == {0o600}
    assert not any(path.stat().st_mode & 0o077 for path in home.rglob("*"))
    assert keys.known_names() == {first.stdout.strip(): "you"}
    assert run("fair", "key", "Alder").stdout == first.stdout
    assert keys.known_names() == {first.stdout.strip(): "Alder"}
    assert (home / "keys/private.pem").read_text() == private


def test_a_damaged_or_exposed_key_is_refused_and_left_alone(home):
    run("fair", "key")
    private = home / "keys/private.pem"
    private.write_text("damaged")
    assert "is damaged" in run("fair", "key", status=2).stderr
    assert private.read_text() == "damaged"
    private.chmod(0o644)
    assert "chmod 600" in run("fair", "key", status=2).stderr


def test_a_pasted_key_is_trusted_listed_and_forgotten():
    key = SIGNERS[0].key
    run("fair", "trust", "Équipe Nord", f" {key[:40].upper()}\r\n{key[40:]}")
    assert run("fair", "trust").stdout == f"{key}  Équipe Nord\n"
    run("fair", "forget", "équipe nord")
    assert keys.known_names() == {}


@pytest.mark.parametrize(
    ("name", "key", "cause"),
    [
        ("north", SIGNERS[1].key, "has another key already"),
        ("South", SIGNERS[0].key, "known already, as North"),
        ("South", SIGNERS[1].key[1:], "not a public key"),
        ("South", "00" * 32, "not a public key"),
        ("you", SIGNERS[1].key, "your own key"),
        ("a\nb", SIGNERS[1].key, "will not do as a name"),
    ],
)
def test_trust_never_changes_in_silence(name, key, cause):
    run("fair", "trust", "North", SIGNERS[0].key)
    assert cause in run("fair", "trust", name, key, status=2).stderr
    assert keys.known_names() == {SIGNERS[0].key: "North"}
