"""What a new game can choose from."""

from whist.features.catalog import routes
from whist.web.feature import Feature

FEATURE = Feature([routes.blueprint])
