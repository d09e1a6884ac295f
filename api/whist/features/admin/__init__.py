"""What the operator does to players, games and reports."""

from whist.features.admin import game_routes, routes
from whist.web.feature import Feature

FEATURE = Feature([routes.blueprint, game_routes.blueprint])
