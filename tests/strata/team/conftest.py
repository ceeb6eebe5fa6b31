import pytest

from tests.support.postgres import database, postgres  # noqa: F401
from tests.support.team import Machine


@pytest.fixture
def machine(database, tmp_path):  # noqa: F811
    """machine("ann") is a new store that has joined, with a member's login of the same name."""

    def make(name):
        made = Machine(tmp_path / name, database.member(name))
        made.join(name)
        return made

    return make


@pytest.fixture
def ann(machine):
    return machine("ann")


@pytest.fixture
def bob(machine):
    return machine("bob")


@pytest.fixture
def small_segments(monkeypatch):
    """Every commit starts a segment, and so a batch of a push."""
    monkeypatch.setattr("strata.ledger.format.segments.SEGMENT_LIMIT", 1)
