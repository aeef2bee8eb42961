import pytest

pytest.register_assert_rewrite(
    "tests.faults.drawings", "tests.faults.monkey", "tests.faults.scene", "tools.stress.crash_test"
)
