"""Debian's own WebKit and Firefox, which Playwright cannot drive, through WebDriver's commands.

Each browser takes a port on loopback as its proxy for everything. So `table.test` needs no name
server, is not a secure context, and no other host can be reached.
"""

import json
import os
import socket
import subprocess
import time
from contextlib import contextmanager, suppress

import httpx

from tests.companion.wire import PATIENCE, eventually
from tests.support.phones import HOST

ELEMENT = "element-6066-11e4-a52e-4f735466cecf"  # the standard's key for an element's id
ENTER = "\ue007"

_FIND = """
const [selector, text] = arguments;
const within = document.querySelector("dialog[open]") ?? document;
return [...within.querySelectorAll(selector)].find((one) =>
    one.checkVisibility({ visibilityProperty: true })
    && !one.closest("[inert], [aria-disabled], :disabled")
    && (one.getAttribute("aria-label") ?? one.innerText).includes(text)) ?? null;
"""


class Refused(Exception):
    """The browser could not do that, perhaps because its page was changing."""


class Browser:
    """`command` sends one of WebDriver's, under Marionette's name for it."""

    def __init__(self, command):
        self.command = command

    def open(self, path):
        self.command("Navigate", url=f"http://{HOST}{path}")
        return self

    def evaluate(self, expression):
        return self.command("ExecuteScript", script=f"return {expression}", args=[])

    def see(self, selector, text=""):
        """Wait for such an element in the open dialog, or else on the page."""
        self._on(selector, text, lambda element: None)

    def tap(self, text, selector="button"):
        self._on(selector, text, lambda element: self.command("ElementClick", id=element))

    def type(self, **fields):
        for name, text in fields.items():

            def replace(element, text=text):
                self.command("ElementClear", id=element)
                self.command("ElementSendKeys", id=element, text=text.replace("\n", ENTER))

            self._on(f'[name="{name}"]:not(button)', "", replace)

    def _on(self, selector, text, act):
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            with suppress(Refused):
                if found := self.command("ExecuteScript", script=_FIND, args=[selector, text]):
                    return act(found[ELEMENT])
            time.sleep(0.05)
        raise AssertionError(
            f"no {selector} {text!r} in: {self.evaluate('document.body.innerText')}"
        )


@contextmanager
def firefox(port, folder):
    """Firefox speaks Marionette by itself, so it needs no geckodriver, which Debian 12 lacks."""
    settings = {
        "marionette.port": 0,
        "intl.accept_languages": "en",
        "dom.security.https_first": False,
        "network.dns.disabled": True,
        "network.trr.mode": 5,
        "network.proxy.type": 1,
        "network.proxy.allow_bypass": False,
        "network.proxy.failover_direct": False,
        **{f"network.proxy.{kind}": "127.0.0.1" for kind in ("http", "ssl")},
        **{f"network.proxy.{kind}_port": port for kind in ("http", "ssl")},
    }
    lines = (f"user_pref({json.dumps(name)}, {json.dumps(to)});" for name, to in settings.items())
    (folder / "user.js").write_text("\n".join(lines))
    port_file = folder / "MarionetteActivePort"
    with _running(folder, "firefox-esr", "--headless", "--marionette", "--profile", folder):
        eventually(lambda: port_file.exists() and port_file.read_text())
        address = "127.0.0.1", int(port_file.read_text())
        with socket.create_connection(address, PATIENCE) as link, link.makefile("rb") as replies:

            def receive():
                length = b"".join(iter(lambda: replies.read(1) or b":", b":"))
                return json.loads(replies.read(int(length)))

            def command(name, **values):
                message = json.dumps([0, 1, f"WebDriver:{name}", values])
                link.sendall(f"{len(message)}:{message}".encode())
                *_, error, result = receive()
                if error:
                    raise Refused(error)
                return result and result.get("value")

            receive()  # its greeting
            command("NewSession")
            yield Browser(command)


_ROUTES = {
    "Navigate": "url",
    "ExecuteScript": "execute/sync",
    "ElementClear": "element/{id}/clear",
    "ElementClick": "element/{id}/click",
    "ElementSendKeys": "element/{id}/value",
}


@contextmanager
def webkit(port, folder):
    """WebKitGTK's MiniBrowser, on a screen of its own."""
    proxy = f"127.0.0.1:{port}"
    wanted = {"proxy": {"proxyType": "manual", "httpProxy": proxy, "sslProxy": proxy}}
    with socket.create_server(("127.0.0.1", 0)) as free:
        own_port = free.getsockname()[1]
    with (
        _running(
            folder, "Xvfb", "-displayfd", "1", "-nolisten", "tcp", stdout=subprocess.PIPE
        ) as screen,
        _running(
            folder,
            *("WebKitWebDriver", "--host=127.0.0.1", f"--port={own_port}"),
            DISPLAY=f":{int(screen.stdout.readline())}",
        ),
        httpx.Client(
            base_url=f"http://127.0.0.1:{own_port}", timeout=PATIENCE, trust_env=False
        ) as http,
    ):

        def is_listening():
            with suppress(httpx.ConnectError):
                return http.get("/status")

        def post(route, values):
            reply = http.post(route, json=values)
            if reply.is_error:
                raise Refused(reply.text)
            return reply.json()["value"]

        def command(name, **values):
            return post(f"/session/{session}/{_ROUTES[name].format(**values)}", values)

        eventually(is_listening)
        session = post("/session", {"capabilities": {"alwaysMatch": wanted}})["sessionId"]
        try:
            yield Browser(command)
        finally:
            http.delete(f"/session/{session}")


@contextmanager
def _running(home, *command, stdout=subprocess.DEVNULL, **variables):
    """With none of this user's settings, session or proxies."""
    variables |= {"PATH": os.environ["PATH"], "HOME": home, "LANG": "en_GB.UTF-8"}
    with subprocess.Popen(command, stdout=stdout, env=variables) as process:
        try:
            yield process
        finally:
            process.terminate()
