"""A full table on a small screen, upright and on its side."""

import pytest
from playwright.sync_api import expect

from tests.support.phones import kept_by

EIGHT = [f"Player {number}" for number in range(8)]
PILOT = {"type": "pilot", "word": "sparrow"}
PROPOSALS = [{"type": "propose", "seat": seat, "bet": seat + 1} for seat in range(8)]
UNCOVERED = """(part) => {
    const { x, y, width, height } = part.getBoundingClientRect();
    const reaches = (down) => part.contains(document.elementFromPoint(x + width / 2, down));
    return [y + 4, y + height - 4].every(reaches);
}"""


@pytest.mark.parametrize(
    ("screen", "game", "moves"),
    [
        ((360, 640), "tomb", [{"type": "pay", "seat": 0}]),
        ((360, 640), "rule", [PILOT, *PROPOSALS, {"type": "close"}]),
        ((640, 360), "rule", [PILOT, PROPOSALS[0]]),
    ],
)
def test_eight_players_need_no_scrolling(server, phone, screen, game, moves):
    keeper = phone(viewport=dict(zip(("width", "height"), screen, strict=True)))
    table = kept_by(keeper, server, game, EIGHT)
    keeper.wait_for_seq(table.play(*moves)["seq"])
    parts = keeper.page.locator('.dock button:visible, .phase, [role="timer"]').all()
    assert len(parts) > 8
    assert [part.inner_text() for part in parts if not part.evaluate(UNCOVERED)] == []


def test_two_quick_taps_pay_two_chips(server, phone):
    keeper = phone()
    table = kept_by(keeper, server, "tomb")
    keeper.wait_for_seq(table.play({"type": "pay", "seat": 1})["seq"])
    expect(keeper.button("North pays: White, 7 left")).to_be_enabled()
    keeper.page.evaluate("""async () => {
        const tap = () => document.querySelector(".purse button").click();
        const paid = new Promise((done) => document.addEventListener("wprint:accepted", done));
        tap();
        await Promise.all([paid, new Promise((done) => setTimeout(done, 200))]);
        setTimeout(tap, 100);
    }""")
    expect(keeper.button("North pays: White, 5 left")).to_be_visible()
