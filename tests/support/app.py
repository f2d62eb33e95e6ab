"""The same application in this process, for tests in which no socket or crash is at stake."""

import threading

import httpx

from companion.documents import pictures
from companion.services.container import Services
from companion.services.hub import FeedEnded, event
from companion.services.site import Site
from companion.services.workers import Workers
from companion.store.database import Database
from companion.store.host_keys import new_host_key
from companion.web import host
from companion.web.app import create_app
from companion.web.environ import START_STREAM
from tests.support.server import Client

PING_SECONDS = 0.2


class App(Client):
    def __init__(self, data, site=None):
        self.data, self.url = data, "http://127.0.0.1:8642"
        self.services = Services(
            Database(data), site or Site("127.0.0.1", 8642), Workers(), pictures
        )
        self.flask = create_app(self.services, host.blueprint)
        self.flask.config["PROPAGATE_EXCEPTIONS"] = True
        self.host_key = new_host_key(self.services.database)
        self.http = httpx.Client(base_url=self.url, transport=httpx.WSGITransport(self._wsgi))

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.http.close()
        self.services.database.close()

    def _wsgi(self, environ, start_response):
        feeds = []
        environ[START_STREAM] = feeds.append
        body = self.flask(environ, start_response)
        return self._events(feeds[0]) if feeds else body

    def _events(self, feed):
        woken = threading.Event()
        with self.services.hub.listening(feed, woken.set):
            while True:
                woken.clear()
                try:
                    yield feed.pending_events()
                except FeedEnded:
                    return
                if not woken.wait(PING_SECONDS):
                    yield event("ping", b"{}")
