import pytest

from tests.support.agent import make_project


@pytest.fixture
def project(home):
    return make_project(home)


@pytest.fixture
def config(home):
    (home / ".strata").mkdir(mode=0o700)
    return home / ".strata/config.toml"
