"""Running under gunicorn: `gunicorn --config python:rummy_service.server.config`."""
