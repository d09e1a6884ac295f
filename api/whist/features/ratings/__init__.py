"""Ratings and the leaderboard. `table.rating` has the arithmetic."""

from whist.backend import Loop
from whist.features.ratings import ranks, routes, updating
from whist.web.feature import Feature

FEATURE = Feature([routes.blueprint], writers=[updating.rows], loops=[Loop(ranks.merge_counts, 10)])
