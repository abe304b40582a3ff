"""A player's profile."""

from rummy_service.accounts.schemas import Player
from rummy_service.http.fields import NULLABLE, Text


class Profile(Player):
    external_id = Text("Their app's id for them. Only they and that app see it.", **NULLABLE)
