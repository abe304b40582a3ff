"""The routes of players and their devices."""

from rummy_service.accounts.routes.devices import blueprint as blueprint
