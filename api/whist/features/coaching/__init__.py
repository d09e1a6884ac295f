"""Hints, reviews and analyses."""

from whist.features.coaching import routes
from whist.web.feature import Feature

FEATURE = Feature([routes.blueprint])
