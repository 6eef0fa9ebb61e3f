"""The conformance kit, on the series and on the variant in each host."""

import pytest

from hardwood_core.testing import check_ruleset


def test_series_conforms():
    assert check_ruleset("fastbreak", options={"breaks": 8}, games=2)


@pytest.mark.slow
@pytest.mark.parametrize("host", ["itp", "hoops"])
def test_variant_conforms(host):
    assert check_ruleset(host, variants="fastbreak", games=4)
