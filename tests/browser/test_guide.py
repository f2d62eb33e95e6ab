"""The guide on a phone, and a table's own pilot words."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support.pdf import Pdf
from tests.support.phones import kept_by

OWN = re.compile("^(<b>brook|mill pond)$")


@pytest.mark.parametrize(
    ("game", "words"), [("rule", "Good, bad and borderline"), ("weid", "A word wears away")]
)
def test_the_rules_lead_to_the_guide(server, phone, game, words):
    keeper = phone(viewport={"width": 320, "height": 568})
    kept_by(keeper, server, game)
    keeper.tap("Rules")
    keeper.front.get_by_role("link", name="Learn the game, with examples").tap()
    expect(keeper.page.get_by_role("heading", name=words)).to_be_visible()
    assert keeper.page.evaluate("document.documentElement.scrollWidth") == 320
    results = Axe().run(keeper.page)
    assert results.violations_count == 0, results.generate_report()


def test_a_tables_pilot_words_are_on_its_phones_and_its_paper_until_emptied(server, phone):
    keeper = phone().open("/new/rule")
    keeper.page.get_by_text("House options").tap()
    keeper.type(players="Ana\nBen", pilot_words="<b>brook\nmill pond\n")
    keeper.tap("Start the table")
    keeper.tap("Open a round")
    expect(keeper.front.locator("[name=word]")).to_have_value(OWN)
    assert (
        "<b>brook, mill pond"
        in Pdf(server.http.get(f"/t/{keeper.code}/kit.pdf?quick=true").content).text
    )

    keeper.page.keyboard.press("Escape")
    keeper.tap("Players and options")
    keeper.front.get_by_text("House options").tap()
    expect(keeper.front.locator("[name=pilot_words]")).to_have_value("<b>brook\nmill pond")
    keeper.type(pilot_words="")
    keeper.confirm()
    keeper.page.reload()
    keeper.tap("Open a round")
    expect(keeper.front.locator("[name=word]")).not_to_have_value(OWN)
