"""The application factory."""

from flask import Flask

from companion.render import templating
from companion.services.container import Services
from companion.web import compression, errors, guard, host, languages
from companion.web.api import downloads, seats, tables
from companion.web.context import site_url
from companion.web.pages import home, printing, table, weid
from wprint.data import TEMPLATES


def create_app(services: Services) -> Flask:
    app = Flask("companion", template_folder=TEMPLATES / "pages")
    app.extensions["wprint"] = services
    templating.configure(app.jinja_env)
    app.jinja_env.globals.update(site_url=site_url, in_language=languages.switch_url)
    for part in (languages, guard, errors, compression):
        part.install(app)
    for routes in (tables, seats, downloads, home, host, table, printing, weid):
        app.register_blueprint(routes.blueprint)
    return app
