import pytest

from tests.support.server import Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Shared by a module's tests. One that kills or throttles it starts its own."""
    with Server(tmp_path_factory.mktemp("server") / "data") as running:
        yield running
