"""Creating, listing and reading games."""

from whist.features.games import routes
from whist.web.feature import Feature

FEATURE = Feature([routes.blueprint])
