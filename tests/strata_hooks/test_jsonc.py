import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from strata_hooks.setup import jsonc

TEXT = st.text('a/*",]} \\\né', max_size=6)
VALUES = st.recursive(
    st.none() | st.integers() | TEXT,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXT, inner, max_size=3),
    max_leaves=8,
)
OBJECTS = st.dictionaries(TEXT, VALUES, max_size=4)
INDENTS = st.sampled_from([None, 2, 4, "\t"])


@given(OBJECTS, INDENTS, VALUES)
def test_put_then_remove_agree_with_the_json_module(settings, indent, value):
    text = json.dumps(settings, indent=indent)
    added = jsonc.put(text, ("new", 0, "key"), value)
    assert json.loads(added) == settings | {"new": [{"key": value}]}
    assert json.loads(jsonc.remove(added, ("new",))) == settings
    for key in settings:
        assert json.loads(jsonc.put(text, (key,), value)) == settings | {key: value}
        left = json.loads(jsonc.remove(text, (key,)))
        assert left == {name: each for name, each in settings.items() if name != key}


@pytest.mark.parametrize(
    "text",
    [
        '{\n  "a": 1\n}\n',
        '{\r\n\t"a": 1\r\n}',
        '{\n  "a": 1 // why, "and" how\n}\n',
        '{\n  "a": [1, 2,],\n}\n',
        '// top\n{\n  /* one */ "a": "http://x/*y*/"\n  // last\n}\n// end\n',
        "{\n  // nothing yet\n}\n",
    ],
)
def test_remove_gives_back_the_text_that_put_was_given(text):
    added = jsonc.put(text, ("b", "c"), [1])
    assert jsonc.loads(added) == jsonc.loads(text) | {"b": {"c": [1]}}
    assert jsonc.remove(added, ("b",)) == text


def test_a_comment_does_not_swallow_what_followed_the_removed_member():
    assert jsonc.loads(jsonc.remove('{ // note\n "a": 1, "b": 2}', ("a",))) == {"b": 2}


@pytest.mark.parametrize("text", ["{", "{,}", '{"a": 1,,}', '{"a": 1} /* x', '{"a": 1, "a": 2}'])
def test_bad_text_is_refused(text):
    with pytest.raises(ValueError):
        jsonc.loads(text)
