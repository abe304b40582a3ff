"""Errors, as RFC 9457 has them."""

from rummy_service.http.fields import OPTIONAL, Answer, Many, Text, Whole


class FieldError(Answer):
    field = Text("Where the fault is, such as `options.target` or `cards.2`.")
    detail = Text("What is wrong there.")


class Problem(Answer):
    type = Text("`/problems/` and the code.", metadata={"format": "uri-reference"})
    title = Text("The code, in words.")
    status = Whole("The HTTP status.")
    code = Text("What went wrong. Codes never change, and more may be added.")
    detail = Text("The cause, in words that can be shown to a player.")
    errors = Many("With `invalid_request`, each field at fault.", FieldError, **OPTIONAL)
