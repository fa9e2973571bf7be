"""How much to fuzz, and with what. ``FUZZ=50`` tries fifty times as much, from fresh seeds."""

import os

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

TIMES = int(os.environ.get("FUZZ", "1"))


def sample(examples):
    return settings(
        max_examples=examples * TIMES,
        derandomize=TIMES == 1,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )


AWKWARD = ["", " ", "\0", "\ud800", "{0}%s", "<b>", "x" * 3_000, -1, 0, 2**63, 10**400, 1e308]
SCALARS = st.one_of(
    st.none(), st.booleans(), st.integers(), st.floats(), st.text(), st.sampled_from(AWKWARD)
)


def json_values(keys=st.text(max_size=8), leaves=SCALARS):  # noqa: B008 (strategies are immutable)
    def nest(inner):
        return st.lists(inner, max_size=4) | st.dictionaries(keys, inner, max_size=4)

    return st.recursive(leaves, nest, max_leaves=8)
