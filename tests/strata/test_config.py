import os

import pytest

from strata.config import ConfigError, settings
from strata.errors import StrataError
from strata.times import DAY, format_time, now, parse_time
from tests.support.systems import posix_only


def configured(store, content):
    (store / "config.toml").write_bytes(content)
    return settings(str(store))


def test_a_file_saved_on_windows_reads_like_a_clean_one(tmp_path):
    content = b"\xef\xbb\xbf[Backfill]\r\n\r\nautomatic = false\r\n"
    assert configured(tmp_path, content)["backfill.automatic"] is False


def test_the_cache_follows_the_file_and_may_be_spoiled(tmp_path):
    assert configured(tmp_path, b"trash.max_days = 1")["trash.max_days"] == 1
    assert configured(tmp_path, b"trash.max_days = 2")["trash.max_days"] == 2
    (cache,) = (tmp_path / "cache").iterdir()
    cache.write_text("[")
    assert settings(str(tmp_path))["trash.max_days"] == 2


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (b"\n[trash]\nmax_day = 3", r"line 3.*Did you mean `trash.max_days`"),
        (b"[hook]\nprompt = false", r"line 1.*Did you mean `hooks`"),
        (b'[hooks]\nprompt = "no"', r"line 2.*true or false"),
        (b"[gate]\ndeadline_seconds = nan", "above zero"),
        (b"[law]\npath = 'a'", r"\[\[law\]\]"),
        (b"a = b", "not valid TOML.*line 1"),
        (b"a = " + b"[" * 5000, "not valid TOML"),
        (b"\xff\xfe", "UTF-8"),
        (b"#" * 300_000, "256 KiB"),
    ],
    ids=range(9),
)
def test_a_fault_is_named_with_its_place_and_fix(tmp_path, content, said):
    with pytest.raises(ConfigError, match=said):
        configured(tmp_path, content)


@posix_only
def test_a_pipe_in_place_of_the_file_does_not_hang(tmp_path):
    os.mkfifo(tmp_path / "config.toml")
    with pytest.raises(ConfigError, match="not an ordinary file"):
        settings(str(tmp_path))


def test_times_are_read_as_dates_stamps_and_spans():
    moment = now()
    assert parse_time(format_time(moment)) == moment
    assert parse_time("1970-01-02") == parse_time("1970-01-02t01:00+01:00") == DAY
    assert moment - 2 * DAY <= parse_time("2D") < moment - DAY
    for text, days in {"last week": 7, "3 days ago": 3, "last 2 weeks": 14, "1 month": 30}.items():
        assert round((moment - parse_time(text)) / DAY) == days
    with pytest.raises(StrataError, match="is not a time"):
        parse_time("3 days ago", future=True)
    for text in ("", "soon", "500ms", "last", "7", "01/02/2026", "9" * 30 + "d"):
        with pytest.raises(StrataError, match="is not a time"):
            parse_time(text)
