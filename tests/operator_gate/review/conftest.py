import pytest

from strata.index import Index
from strata.ledger import Ledger
from tests.support.agent import make_project


@pytest.fixture
def shop(home):
    return make_project(home)


@pytest.fixture
def index(home):
    opened = Index(Ledger())
    yield opened
    opened.close()
