"""Errors, as RFC 9457 has them, and the fields that make any text translatable."""

from typing import Any

from marshmallow import fields

from rummy_service.platform.http.fields import OPTIONAL, Answer, Many, Text, Whole, about


class Params(fields.Dict):
    def __init__(self, *, required: bool = True, **options: Any) -> None:
        said = (
            "The values in the text, by name. `GET /v1/messages` has its template and their types."
        )
        metadata = about(said, additionalProperties=True)
        super().__init__(required=required, metadata=metadata, **options)


class Coded(Answer):
    """The base of an answer that has a text, which `data_of` gives these fields."""

    code = Text("Which text this is. More may be added.")
    params = Params()


class FieldError(Coded):
    field = Text("Where the fault is, such as `options.target` or `cards.2`.")
    detail = Text("What is wrong there.")


class Problem(Answer):
    type = Text("`/problems/` and the code.", metadata={"format": "uri-reference"})
    title = Text("The code, in words.")
    status = Whole("The HTTP status.")
    code = Text("What went wrong. Codes never change, and more may be added.")
    detail = Text("The cause, in words that can be shown to a player.")
    params = Params()
    errors = Many("With `invalid_request`, each field at fault.", FieldError, **OPTIONAL)
