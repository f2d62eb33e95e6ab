"""The application factory."""

from flask import Flask

from companion.services import Services
from companion.web import (
    api,
    compression,
    downloads,
    errors,
    guard,
    home,
    host,
    languages,
    pages,
    people,
    printing,
    templating,
)
from companion.web.games import weid_pages
from wprint.data import TEMPLATES


def create_app(services: Services) -> Flask:
    app = Flask("companion", template_folder=TEMPLATES / "pages")
    app.extensions["wprint"] = services
    for part in (templating, languages, guard, errors, compression):
        part.install(app)
    for routes in (api, people, downloads, home, host, pages, printing, weid_pages):
        app.register_blueprint(routes.blueprint)
    return app
