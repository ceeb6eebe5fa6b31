"""The frozen encrypted store keeps opening with both its keys. See also test_stores.py."""

import json
import shutil
from pathlib import Path

import pytest

from strata import Memory, StrataError
from tests.support.agent import stored_bytes
from tests.support.systems import with_this_systems_echo

STORES = Path(__file__).with_name("stores")


@pytest.fixture
def store(home):
    return with_this_systems_echo(shutil.copytree(STORES / "v1-encrypted/store", home / ".strata"))


def test_it_answers_as_the_clear_store_that_it_was_made_from(store, home):
    clear = Memory(shutil.copytree(STORES / "v1/store", home / "clear"))
    for each in clear.recall(scope="all", history=True)["memories"]:
        assert Memory().recall(each["id"]) == clear.recall(each["id"])
    assert (
        Memory().recall("encrypted", scope="all")["memories"][0]["text"]
        == "Saved after the switch."
    )
    assert b"peanut" not in stored_bytes(home)


def test_its_recovery_key_opens_it(store):
    (store / "config.toml").write_text(f'memory.key_command = ["echo", "{"another " * 5}"]\n')
    with_this_systems_echo(store)
    with pytest.raises(StrataError, match="wrong key"):
        Memory().recall("person:P")
    facts = json.loads((STORES / "v1-encrypted/facts.json").read_text())
    Memory().encrypt("recover", recovery_key=facts["recovery_key"])
    assert Memory().recall("person:P")["total"] == 2
