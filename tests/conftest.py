import gc
import signal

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

# A shell's background job ignores Ctrl-C, and the processes under test would inherit that.
if signal.getsignal(signal.SIGINT) == signal.SIG_IGN:
    signal.signal(signal.SIGINT, signal.default_int_handler)
