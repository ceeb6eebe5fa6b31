import time

import pytest

from strata.times import MINUTE, SECOND, now
from strata_cli.views.days import Days


@pytest.fixture
def whole_day():
    """Wait out a midnight that is near, so that a test has one "today"."""
    if (left := Days.ending_today(1).until - now()) < MINUTE:
        time.sleep(left / SECOND + 1)


@pytest.fixture
def time_zone():
    """Return a function that puts this process in a POSIX time zone until the test ends."""
    with pytest.MonkeyPatch.context() as patch:

        def move(zone):
            patch.setenv("TZ", zone)
            time.tzset()

        yield move
    time.tzset()
