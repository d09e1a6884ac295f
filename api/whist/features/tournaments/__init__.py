"""Tournaments: heats of games, and the standings that they add up to."""

from whist.backend import Loop
from whist.features.tournaments import director, entering, results, routes
from whist.web.feature import Feature

FEATURE = Feature(
    [routes.blueprint],
    writers=[results.count_game],
    loops=[Loop(director.finish_idle, 60)],
    exits=[entering.leave_all],
)
