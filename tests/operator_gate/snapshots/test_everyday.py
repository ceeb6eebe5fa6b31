import pytest

from bench.everyday import faults
from strata_hooks.main import respond


def in_this_process(event, payload):
    status, out, err = respond(["claude", event], payload)
    return status, out + err


@pytest.mark.slow
def test_no_harmless_call_is_stopped_and_nothing_of_the_owners_is_lost(home):
    found = faults(home, in_this_process)
    assert len(found) == 120
    assert {title: wrong for title, wrong in found.items() if wrong} == {}
