"""Players and their tokens."""

from marshmallow import Schema

from rummy_service.api.schemas.fields import NULLABLE, OPTIONAL, Answer, Name, Text, Whole, Word


class NewPlayer(Schema):
    name = Name("What others see. Left out, one is made up.", **OPTIONAL, **NULLABLE)


class PlayerChanges(Schema):
    name = Name("The new name.")


class Player(Answer):
    id = Text("Never changes; logs name the player by it.")
    name = Text("Null once it has been erased.", **NULLABLE)


class PlayerWithToken(Player):
    token = Text("Send it as `Authorization: Bearer`. It is shown only this once.")


class Nudge(Answer):
    match_id = Text("The match to read again.")
    seq = Whole("Its latest event at the time.")
    reason = Word("Why it wants you.", ["started", "turn", "ended", "rematch", "ready"])
