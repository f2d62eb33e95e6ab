import pytest

from tests.companion.wire import PUBLIC
from tests.support.server import Server


@pytest.fixture(scope="module")
def proxied(tmp_path_factory):
    """It believes a forwarded address, so a test can be many phones, each throttled apart."""
    with Server(tmp_path_factory.mktemp("proxied") / "data", "--url", PUBLIC) as running:
        yield running
