"""Phones as they are: scripts that fail, a notch, and an iPhone's one audio session."""

import pytest
from playwright.sync_api import expect

from tests.support.phones import kept_by

NOTCH = 59
ON_ITS_SIDE = {"width": 852, "height": 393}

OUTSIDE_THE_SAFE_AREA = """(notch) =>
    [...(document.querySelector("dialog[open]") ?? document)
        .querySelectorAll("a, button, h1, h2, p:not(.unseen), .qr")]
        .filter((one) => one.checkVisibility({ visibilityProperty: true }))
        .filter((one) => {
            const { left, right } = one.getBoundingClientRect();
            return left < notch || right > innerWidth - notch;
        })
        .map((one) => one.outerHTML)
"""

BREAKAGES = {
    "plain text": lambda route: route.fulfill(content_type="text/plain", body="export {}"),
    "lost": lambda route: route.abort(),
    "too new": lambda route: route.fulfill(content_type="text/javascript", body="a ?!= b"),
}


def not_loaded(phone):
    return phone.page.get_by_role("alert").filter(has_text="has not loaded fully")


@pytest.mark.parametrize(
    ("script", "breakage"),
    [("*", "plain text"), ("outbox", "lost"), ("rule", "lost"), ("regions", "too new")],
)
def test_a_page_says_when_its_scripts_fail_and_can_be_loaded_again(server, phone, script, breakage):
    keeper = phone()
    keeper.page.route(f"**/static/{script}.js", BREAKAGES[breakage])
    kept_by(keeper, server)
    expect(not_loaded(keeper)).to_be_visible()
    assert keeper.page.locator("#not-loaded.failed").count() == (script != "*")  # with no wait
    keeper.errors.clear()
    keeper.page.unroute_all()
    keeper.page.get_by_role("link", name="Load it again").tap()
    expect(keeper.page.locator("#not-loaded")).to_have_count(0)
    keeper.tap("Open a round")
    keeper.confirm()
    keeper.wait_for_seq(1)


def test_it_says_so_in_sight_after_a_reload_far_down_the_page(server, phone):
    keeper = phone(viewport=ON_ITS_SIDE)
    kept_by(keeper, server).play(*[{"type": "note", "text": "Tea break. " * 20}] * 3)
    keeper.wait_for_seq(3)
    keeper.page.evaluate("scrollTo(0, 300)")
    keeper.page.route("**/static/rule.js", BREAKAGES["lost"])
    keeper.page.reload()
    keeper.page.wait_for_function("() => scrollY > 200")
    expect(not_loaded(keeper)).to_be_in_viewport(ratio=0.9)


def test_a_browser_too_old_for_dialogs_is_told(phone):
    old = phone(locale="fr")
    old.context.add_init_script("delete window.HTMLDialogElement")
    expect(old.open("/").page.get_by_role("alert")).to_contain_text("navigateur à jour")


def test_with_javascript_off_only_the_pages_that_need_it_complain(server, phone):
    visitor = phone(java_script_enabled=False).open("/rules/rule")
    expect(visitor.page.locator("#not-loaded")).to_have_css("display", "none")
    expect(not_loaded(visitor.open(server.table().path))).to_be_visible()


def test_the_error_of_a_script_that_the_browser_adds_is_not_taken_for_ours(server, phone):
    keeper = phone()
    keeper.context.add_init_script(
        "addEventListener('DOMContentLoaded', () => { throw Error('reader mode'); }, true)"
    )
    kept_by(keeper, server)
    assert keeper.errors.pop() == "reader mode"
    expect(keeper.page.locator("#not-loaded")).to_have_count(0)


@pytest.mark.parametrize("text_size", [16, 24])
def test_nothing_is_under_the_notch_of_a_phone_on_its_side(server, phone, text_size):
    keeper = phone(viewport=ON_ITS_SIDE)
    tools = keeper.context.new_cdp_session(keeper.page)
    insets = {"left": NOTCH, "right": NOTCH, "bottom": 21}
    tools.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    tools.send("Page.setFontSizes", {"fontSizes": {"standard": text_size}})
    table = kept_by(keeper, server)
    table.play({"type": "pilot", "word": "sparrow"})
    keeper.wait_for_seq(1)
    assert keeper.page.evaluate(OUTSIDE_THE_SAFE_AREA, NOTCH) == []
    keeper.menu()
    assert keeper.page.evaluate(OUTSIDE_THE_SAFE_AREA, NOTCH) == []
    host = f"/host?key={server.host_key}"
    for path in (
        "/",
        "/print",
        f"{table.path}/stage",
        f"{table.path}/replay",
        host,
        "/host/screen",
    ):
        assert keeper.open(path).page.evaluate(OUTSIDE_THE_SAFE_AREA, NOTCH) == [], path


def test_an_iphones_music_stops_only_for_an_owner_who_asks_for_the_bell(server, phone):
    keeper = phone()
    keeper.context.add_init_script("navigator.audioSession = { type: 'auto' }")
    kept_by(keeper, server)
    bell = keeper.page.get_by_label("Ring and vibrate")

    def stops_music():
        return keeper.page.evaluate("navigator.audioSession.type") == "playback"

    keeper.menu("This phone")
    assert bell.is_checked() and not stops_music()
    keeper.tap("Test the bell")
    assert stops_music()
    keeper.page.reload()
    keeper.menu("This phone")
    assert stops_music()
    bell.uncheck()
    assert not stops_music()
    keeper.tap("Test the bell")
    keeper.page.wait_for_function("() => navigator.audioSession.type === 'auto'")
    bell.check()
    assert stops_music()
