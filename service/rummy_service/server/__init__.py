"""Running under gunicorn: `gunicorn --config python:rummy_service.server.config`."""

WORKER = "rummy_service.server.worker.Worker"

CHECKED_BY = "_RUMMY_CHECKED_BY"
"""A variable that holds the id of a process that has already tried the key and the database."""
