release: rummy db upgrade
web: gunicorn --config python:rummy_service.server.config
