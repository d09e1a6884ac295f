"""Getting to a table with other people, and getting away from it."""

from whist.features.seating import invitations, leaving, routes
from whist.web.feature import Feature

FEATURE = Feature(
    [routes.blueprint], writers=[invitations.limit_notices], exits=[leaving.leave_all]
)
