"""Times as the API writes them."""

from datetime import UTC, datetime
from functools import lru_cache


@lru_cache(maxsize=4096)  # A move shows the same times again and again: 2% of its CPU.
def timestamp(moment: datetime) -> str:
    """UTC in whole seconds, rounded down: `2027-01-05T10:00:00Z`."""
    return moment.astimezone(UTC).isoformat(timespec="seconds").replace("+00:00", "Z")
