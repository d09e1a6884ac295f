"""Telling the operator's own service what has happened."""

from whist.features.webhooks import sending
from whist.web.feature import Feature

FEATURE = Feature(jobs=[sending.JOB])
