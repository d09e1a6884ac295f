"""What the operator does to players, games, tournaments and reports."""

from whist.features.admin import game_routes, routes, tournament_routes
from whist.web.feature import Feature

FEATURE = Feature([routes.blueprint, game_routes.blueprint, tournament_routes.blueprint])
