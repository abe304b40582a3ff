"""Running under gunicorn: `gunicorn --config python:rummy_service.server.config`."""

WORKER = "rummy_service.server.worker.Worker"

HOW_TO_RUN = (
    "Run `rummy serve` or `gunicorn --config python:rummy_service.server.config`, with neither "
    "--preload nor --worker-class: only its own worker runs the clocks, bots and streams."
)

CHECKED_BY = "_RUMMY_CHECKED_BY"
"""A variable that holds the id of a process that has already tried the key and the database."""
