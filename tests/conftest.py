import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """Each test has a Hardwood folder of its own, so none touches the user's store."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("HARDWOOD_HOME", str(folder))
    return folder
