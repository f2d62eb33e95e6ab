"""The application factory."""

from collections.abc import MutableMapping
from typing import Any

from flask import Blueprint, Flask
from flask.templating import Environment

from companion.render import templating
from companion.services.container import Services
from companion.web import compression, errors, guard, languages, retries
from companion.web.api import downloads, seats, tables
from companion.web.context import site_url
from companion.web.pages import home, printing, setup, table, weid, workshop
from wprint.data import TEMPLATES


class _Templates(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Share one plain dictionary. Jinja would copy a slow chain of them at every render."""
        return super().make_globals(d) if d else self.globals


def create_app(services: Services, owners_pages: Blueprint) -> Flask:
    """`owners_pages` are those of whoever owns the device: the host, or a phone's owner."""
    app = Flask("companion", template_folder=TEMPLATES / "pages")
    app.extensions["wprint"] = services
    app.jinja_environment = _Templates
    templating.configure(app.jinja_env)
    app.jinja_env.globals.update(
        root=services.site.root,
        pocket=services.site.is_pocket,
        site_url=site_url,
        in_language=languages.switch_url,
    )
    for part in (languages, guard, errors, retries, compression):
        part.install(app)
    for routes in (tables, seats, downloads, home, table, setup, printing, weid, workshop):
        app.register_blueprint(routes.blueprint)
    app.register_blueprint(owners_pages)
    return app
