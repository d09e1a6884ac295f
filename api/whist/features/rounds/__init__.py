"""Reading rounds, and moving in them."""

from whist.features.rounds import routes
from whist.web.feature import Feature

FEATURE = Feature([routes.blueprint])
