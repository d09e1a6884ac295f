"""The features. Each folder declares its routes, jobs and subscriptions in its `FEATURE`."""
