import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.link import Link
from tests.support.phones import Phone, launch

expect.set_options(timeout=15_000)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        chromium = launch(playwright)
        yield chromium
        chromium.close()


@pytest.fixture
def link(server):
    with Link(server.port) as wifi:
        yield wifi


@pytest.fixture
def phone(browser, server):
    """Makes phones. A script error or a breach of the security policy on one fails the test."""
    made = []

    def make(port=None, **options):
        made.append(Phone(browser, port or server.port, **options))
        return made[-1]

    yield make
    for each in made:
        each.close()
