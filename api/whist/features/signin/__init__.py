"""Getting back into an account, with a recovery code or an ID token."""

from whist.features.signin import routes
from whist.web.feature import Feature

FEATURE = Feature([routes.blueprint])
