import pytest

from strata.causes.walk import causal_walk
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


@pytest.fixture
def walk(index, shop):
    return lambda start, **options: causal_walk(index, start, **{"cwd": shop} | options)
