import pytest

from bench.everyday import MEASURED, faults
from strata_hooks.main import respond


def in_this_process(event, payload):
    status, out, err = respond(["claude", event], payload)
    return status, out + err


@pytest.mark.slow
@pytest.mark.parametrize("name", MEASURED)
def test_each_call_gets_its_verdict_and_nothing_of_the_owners_is_lost(home, name):
    found = faults(home, in_this_process, name)
    assert len(found) > 40
    assert {title: wrong for title, wrong in found.items() if wrong} == {}
