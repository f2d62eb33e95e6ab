import fcntl
import os

import pytest

from tests.support.pocket import PocketPhone, StaticHost, build_site


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """Built once, by whichever process needs it first."""
    shared = tmp_path_factory.getbasetemp()
    shared = shared.parent if "PYTEST_XDIST_WORKER" in os.environ else shared
    with (shared / "site.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        return shared / "site" if (shared / "site").exists() else build_site(shared / "site")


@pytest.fixture
def host(site):
    with StaticHost(site) as running:
        yield running


@pytest.fixture
def pocket(browser, host, tmp_path):
    """A phone that has never seen the site. A script error, or another host, fails the test."""
    phone = PocketPhone(browser.browser_type, tmp_path / "profile", host)
    yield phone
    phone.close()


@pytest.fixture
def offline(pocket):
    """That phone after one visit, with the site out of reach."""
    pocket.get_ready_to_go_offline().host.go_offline()
    return pocket
