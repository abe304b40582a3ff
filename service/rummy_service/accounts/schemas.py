"""Players and their tokens."""

from marshmallow import Schema

from rummy_service.http.fields import NULLABLE, OPTIONAL, Answer, Name, Text


class NewPlayer(Schema):
    name = Name("What others see. Left out, one is made up.", **OPTIONAL, **NULLABLE)


class PlayerChanges(Schema):
    name = Name("The new name.")


class Player(Answer):
    id = Text("Never changes; logs name the player by it.")
    name = Text("Null once it has been erased.", **NULLABLE)


class PlayerWithToken(Player):
    token = Text("Send it as `Authorization: Bearer`. It is shown only this once.")
