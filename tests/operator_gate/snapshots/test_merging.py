import pytest
from hypothesis import given
from hypothesis import strategies as st

from operator_gate.snapshots.merging import merge, merge_neighbours


def text(letters):
    return "".join(f"{letter}\n" for letter in letters).encode()


@pytest.mark.parametrize(
    ("ours", "theirs", "merged"),
    [
        ("aBcd", "abCd", "aBCd"),
        ("acd", "abCd", "aCd"),
        ("aBcd", "abd", "aBd"),
        ("aBcd", "abXcd", "aBXcd"),
        ("aBcd", "aXcd", None),
        ("aBCd", "abXcd", None),
        ("abXcd", "acd", None),
        ("abXcd", "abYcd", None),
    ],
)
def test_neighbouring_lines_merge_unless_ours_adds_to_a_changed_one(tmp_path, ours, theirs, merged):
    assert merge(text(ours), text("abcd"), text(theirs), tmp_path) == (merged and text(merged))


def test_no_two_lines_are_joined_and_no_binary_file_is_merged():
    assert merge_neighbours(b"a\nB", b"a\nb\n", b"a\nb\nc\n") is None
    assert merge_neighbours(b"\0\nB\n", b"\0\nb\n", b"A\nb\n") is None


@given(st.lists(st.sampled_from(["ours", "theirs", "nobody"]), min_size=1, max_size=9))
def test_each_side_keeps_the_lines_that_it_changed(editors):
    def changed_by(*sides):
        return text(f"{at} {who}" if who in sides else at for at, who in enumerate(editors))

    merged = merge_neighbours(changed_by("ours"), changed_by(), changed_by("theirs"))
    assert merged == changed_by("ours", "theirs")
