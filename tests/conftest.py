import pytest

from tests.support.app import App
from tests.support.server import Server


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    """The application in this process, shared by a module's tests."""
    with App(tmp_path_factory.mktemp("app") / "data") as running:
        yield running


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Shared by a module's tests. One that kills or throttles it starts its own."""
    with Server(tmp_path_factory.mktemp("server") / "data") as running:
        yield running


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Whatever needs a browser or the server's own process is slow."""
    for item in items:
        if {"browser", "server", "own_server", "proxied", "inside"} & set(item.fixturenames):
            item.add_marker("slow")
