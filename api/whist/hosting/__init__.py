"""Running the server: gunicorn, the private Postgres, health checks, metrics and the log."""
