import pytest

from .lazy_policies import shares


@pytest.mark.parametrize("count", range(3, 11))
def test_no_lazy_policy_scores_above_two_per_cent(count):
    assert {name: share for name, share in shares(count).items() if share > 0.02} == {}
