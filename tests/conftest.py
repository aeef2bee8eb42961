import gc

import pytest
from hypothesis import HealthCheck, settings

from tools.translate.compiling import compile_stale

compile_stale()
pytest.register_assert_rewrite(
    "tests.faults.drawings", "tests.faults.monkey", "tests.faults.scene", "tools.stress.crash_test"
)

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

gc.set_threshold(50_000)  # the default spends a sixth of the run on collecting garbage
