"""The Flask app: every feature's routes, put together."""

from functools import cache
from typing import Any

from flask import Flask
from werkzeug.routing import IntegerConverter, UUIDConverter

from whist import catalog, export, health, webhooks
from whist.admin import routes as admin
from whist.backend import Backend
from whist.events import routes as events
from whist.games import packing
from whist.games import routes as games
from whist.moderation import routes as moderation
from whist.players import routes as players
from whist.players import statistics
from whist.ratings import routes as ratings
from whist.ratings import updating
from whist.rounds import routes as rounds
from whist.seating import invitations
from whist.seating import routes as seating
from whist.signin import routes as signin
from whist.testing import routes as testing
from whist.ui import pages
from whist.web.cors import with_cors
from whist.web.limits import Limits
from whist.web.problems import handle_error
from whist.web.request_log import with_request_log
from whist.web.spec import Api

FEATURES = (
    *(players, signin, export, games, rounds, seating, events, ratings, moderation),
    *(catalog, health, admin, testing),
)


class IdConverter(UUIDConverter):
    def to_python(self, value: str) -> Any:
        return value.lower()


class NumberConverter(IntegerConverter):
    regex = "[0-9]+"  # `\d` also takes the digits of other scripts


def _bare_app() -> Flask:
    app = Flask(__name__, static_folder=None)
    app.url_map.merge_slashes = False
    app.url_map.converters.update(id=IdConverter, int=NumberConverter)
    return app


@cache
def openapi() -> dict[str, Any]:
    """Of every feature, whether or not a server has it switched on."""
    api = Api(_bare_app())
    for feature in FEATURES:
        api.register_blueprint(feature.blueprint)
    return dict(api.spec.to_dict())


def create_app(backend: Backend) -> Flask:
    app, settings = _bare_app(), backend.settings
    switched_on = {admin: bool(settings.admin_token), testing: settings.test_controls}
    for feature in FEATURES:
        if switched_on.get(feature, True):
            app.register_blueprint(feature.blueprint)
    for subscriber in (packing, statistics, updating, invitations, webhooks):
        subscriber.subscribe(backend)
    app.register_blueprint(pages.blueprint)
    app.register_error_handler(Exception, handle_error)
    app.extensions.update(backend=backend, limits=Limits(settings), spec=openapi)

    wsgi = with_cors(with_request_log(app.wsgi_app), settings.cors_origins)
    app.wsgi_app = wsgi  # type: ignore[method-assign,assignment]
    return app
