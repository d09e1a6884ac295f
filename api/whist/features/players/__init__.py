"""Players, with their tokens and statistics."""

from whist.backend import Loop
from whist.features.players import erasing, routes, statistics
from whist.web.feature import Feature

FEATURE = Feature(
    [routes.blueprint], writers=[statistics.rows], loops=[Loop(erasing.erase_idle, 60)]
)
