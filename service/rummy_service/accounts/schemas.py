"""Players, and their tokens, devices and blocks."""

import re
from typing import Any

from marshmallow import ValidationError

from rummy_core.messages import Template
from rummy_service.platform.http import validate
from rummy_service.platform.http.fields import (
    NULLABLE,
    OPTIONAL,
    Answer,
    Body,
    Flag,
    Input,
    Many,
    Name,
    Text,
    moment,
)
from rummy_service.platform.http.paging import Page

_NOT_PRINTABLE = Template(
    "field.not_printable", "Must be printable characters, with no space at either end."
)
_NOT_PLAYER_ID = Template("field.not_player_id", "Must be a player's id.")
PLAYER_ID = validate.Regexp(r"^[0-9a-fA-F]{16}$", error=_NOT_PLAYER_ID())
_EXTERNAL_ID = r"^[^\x00-\x20\x7f-\xa0]([^\x00-\x1f\x7f-\x9f]*[^\x00-\x20\x7f-\xa0])?$"


class PlayerId(Text):
    def __init__(self, description: str, **options: Any) -> None:
        super().__init__(description, validate=PLAYER_ID, **options)

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> str:
        return super()._deserialize(value, *args, **kwargs).strip().lower()


def _exact(text: str) -> None:
    """An id is never tidied, since that could give two users one player."""
    if not re.fullmatch(_EXTERNAL_ID, text) or re.search(r"[\ud800-\udfff]", text):
        raise ValidationError(_NOT_PRINTABLE())


class ExternalId(Text):
    def __init__(self, **options: Any) -> None:
        super().__init__(
            "An app's own id for its user, compared exactly. Needs the app's token.",
            validate=[validate.Length(1, 255), _exact],
            metadata={"pattern": _EXTERNAL_ID},
            **options,
        )


class NewPlayer(Body):
    name = Name(
        "What others see. Left out, a new player's is made up, and any other's stays.",
        **OPTIONAL,
        **NULLABLE,
    )
    device = Name("What to call this device in the player's list of them.", **OPTIONAL)
    external_id = ExternalId(**OPTIONAL)
    program = Flag(
        "With `external_id`: everybody sees that it is a program, and it plays no rated match.",
        **OPTIONAL,
    )
    guest_token = Text("With `external_id`: adopts this guest, with their history.", **OPTIONAL)
    link_code = Text("A code from the player's other device, in any letter case.", **OPTIONAL)
    recovery_code = Text("A guest's recovery code, in any letter case.", **OPTIONAL)


class PlayerChanges(Input):
    name = Name("The new name.")


class Player(Answer):
    id = Text("Never changes; logs name the player by it.")
    name = Text("Null once it has been erased.", **NULLABLE)
    program = Flag("Whether it is an app's own program, and not a person.")


class PlayerWithToken(Player):
    token = Text("Send it as `Authorization: Bearer`. It is shown only this once.")


class LinkCode(Answer):
    code = Text("Show it to the player. Whoever enters it becomes them.")
    expires_at = moment("When it stops working.")


class RecoveryCode(Answer):
    code = Text("Have the player keep it safe. Whoever enters it becomes them.")


class DeviceToken(Answer):
    id = Text("The token's id, which a rotation keeps. It is not the token.")
    device = Text("What the device was called at sign-in.", **NULLABLE)
    created_at = moment("When it signed in.")
    current = Flag("Whether it made this request.")


class DevicePage(Page):
    items = Many("All of them, oldest first.", DeviceToken)
    has_recovery_code = Flag("Whether the player could come back with none of them.")


class BlockedPlayer(Player):
    blocked_at = moment("When you blocked them.")


class BlockPage(Page):
    items = Many("All of them, newest first.", BlockedPlayer)
