"""All that is stored about a player, as one download."""

from whist.features.export import routes
from whist.web.feature import Feature

FEATURE = Feature([routes.blueprint])
