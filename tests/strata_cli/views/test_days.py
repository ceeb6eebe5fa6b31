from unittest import mock

import pytest

from strata.errors import StrataError
from strata.ledger import Ledger
from strata.times import HOUR, parse_time
from strata_cli.views.board import board
from strata_cli.views.days import Days
from strata_cli.views.letter import letter
from strata_cli.views.wording import minute
from tests.support.agent import make_project
from tests.support.fortnight import attempt


def at(time):
    return mock.patch("time.time_ns", lambda: parse_time(time) * 1000)


@pytest.mark.parametrize(("zone", "offset"), [("NPT-5:45", "+05:45"), ("PST8", "-08:00")])
def test_today_starts_at_the_owners_midnight(home, time_zone, zone, offset):
    time_zone(zone)
    project = make_project(home)
    for time in ("02-23T23:59", "02-24T00:00", "03-01T23:59", "03-02T00:00", "03-02T23:58"):
        with at(f"2026-{time}{offset}"):
            attempt(project, "npm publish")
    with at(f"2026-03-02T23:59{offset}"):
        today, week = board(Ledger()), letter(Ledger())
    assert (today["day"], today["totals"]["stop"], len(today["stops"])) == ("2026-03-02", 2, 2)
    assert minute(today["stops"][0]["time"]) == f"2026-03-02 23:58 {zone[:3]}"
    assert (week["first_day"], week["last_day"]) == ("2026-02-24", "2026-03-02")
    assert (week["totals"]["stop"], week["week_before"]["stop"]) == (4, 1)


def test_a_day_on_which_the_clocks_change_is_one_day(time_zone):
    time_zone("EST5EDT,M3.2.0,M11.1.0")
    short, long = Days.parse("2026-03-08"), Days.parse("2026-11-01")
    assert [day.until + 1 - day.since for day in (short, long)] == [23 * HOUR, 25 * HOUR]
    assert Days.parse("2026-03-09").earlier() == short and len(long.dates()) == 1


@pytest.mark.parametrize("text", ["", "soon", "2026-02-30", "9999-12-31", "0001-01-01"])
def test_what_is_no_day_is_refused(text):
    with pytest.raises(StrataError, match="is not a day"):
        Days.parse(text)
