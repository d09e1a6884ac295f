"""What players do about each other: blocks and reports."""

from whist.features.moderation import routes
from whist.web.feature import Feature

FEATURE = Feature([routes.blueprint])
