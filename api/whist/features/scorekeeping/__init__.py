"""Score sheets for people who play with real cards."""

from whist.features.scorekeeping import routes
from whist.web.feature import Feature

FEATURE = Feature([routes.blueprint])
