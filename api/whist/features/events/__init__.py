"""Following a game: its events as a list, a long poll or a stream."""

from whist.features.events import routes
from whist.web.feature import Feature

FEATURE = Feature([routes.blueprint])
