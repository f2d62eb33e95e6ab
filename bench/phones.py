"""How closely phones' clocks agree, and how soon a page catches up after a drop.

    ./run python bench/phones.py

The phones are Chromium pages. Their own clocks are five minutes slow, right, and five minutes
fast, and the link adds 100 ms each way. Each notes the true time at which its clock's face changes.
"""

import random
import statistics
import tempfile
import time
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from bench.report import report
from tests.support.link import Link
from tests.support.phones import Phone, launch, set_clock_off_by
from tests.support.server import Server

DELAY_SECONDS, TICKS, DROPS = 0.1, 15, 12

# Runs before the phone's clock is put wrong, so it keeps hold of the true one.
WITNESS = """{
    const trueNow = Date.now;
    window.faces = {};
    window.seqs = {};
    new MutationObserver(() => {
        faces[document.querySelector('[role="timer"]')?.textContent] ??= trueNow();
        seqs[document.body?.dataset.seq] ??= trueNow();
    }).observe(document, { subtree: true, childList: true, attributes: true });
}"""


def witness(browser: Browser, link: Link, path: str, minutes_off: int = 0) -> Phone:
    phone = Phone(browser, link.port)
    phone.context.add_init_script(WITNESS)
    set_clock_off_by(phone, minutes_off * 60_000)
    return phone.open(path)


def disagreement(browser: Browser, server: Server, link: Link) -> tuple[float, float]:
    """The most that two phones differ, and that one differs from the server, in milliseconds."""
    table = server.table("timer", [], seconds=59)
    phones = [witness(browser, link, table.path, minutes) for minutes in (-5, 0, 5)]
    time.sleep(2)
    deadline = table.play({"type": "start"})["clock"]["ends_at"]
    time.sleep(TICKS + 1)
    faces = [phone.page.evaluate("faces") for phone in phones]
    for phone in phones:
        phone.close()
    errors = [
        [seen[f"0:{second:02}"] - (deadline - 1000 * second) for seen in faces]
        for second in range(59 - TICKS, 59)
    ]
    return max(max(e) - min(e) for e in errors), max(abs(one) for e in errors for one in e)


def catching_up(browser: Browser, server: Server, link: Link) -> list[float]:
    """Milliseconds from the link's return until the page shows the move that it missed."""
    table, chance, found = server.table(), random.Random(0), []
    phone = witness(browser, link, table.path)
    for _drop in range(DROPS):
        time.sleep(1.5)
        link.cut()
        seq = table.play({"type": "note", "text": "Missed"})["seq"]
        time.sleep(chance.uniform(1, 3))
        link.mend()
        returned = time.time() * 1000
        phone.wait_for_seq(seq)
        found.append(phone.page.evaluate(f"seqs[{seq}]") - returned)
    phone.close()
    return found


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder) / "data") as server,
        Link(server.port, DELAY_SECONDS) as link,
        sync_playwright() as playwright,
    ):
        browser = launch(playwright)
        apart, off = disagreement(browser, server, link)
        delays = catching_up(browser, server, link)
    print(f"catching up: median {statistics.median(delays):.0f} ms over {DROPS} drops")
    report(
        [
            ("most between two phones' clocks, ms", apart, 100),
            ("most between a phone's and the server's, ms", off, 100),
            ("slowest catching up, ms", max(delays), 1000),
        ]
    )


if __name__ == "__main__":
    main()
