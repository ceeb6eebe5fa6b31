import time

import pytest

from strata.times import DAY, MINUTE, SECOND, now


@pytest.fixture
def whole_day():
    """Wait out a UTC midnight that is near, so that a test has one "today"."""
    if (left := DAY - now() % DAY) < MINUTE:
        time.sleep(left / SECOND + 1)
