"""`GET /messages`: the template of every text, for an app to translate."""

from flask import Response

from rummy_core.messages import TEMPLATES, TYPES
from rummy_service.platform.http.blueprint import ApiBlueprint
from rummy_service.platform.http.fields import Answer, Many, Text, Word
from rummy_service.platform.http.responses import json_response

blueprint = ApiBlueprint(
    "messages", "The templates from which refusals, hints and scores are made."
)


class MessageParam(Answer):
    name = Text("As it stands in the template and in `params`.")
    type = Word("What the value is, and so how to write it.", TYPES)


class MessageTemplate(Answer):
    key = Text("A message's `code`; if its `params` has a `variant`, then a dot and that.")
    english = Text("The text, with each param as `{name}`.")
    params = Many("What fills the placeholders.", MessageParam)


class MessageTemplates(Answer):
    items = Many("In order of `key`.", MessageTemplate)


@blueprint.operation("GET /messages", "listMessages", token="none", response=MessageTemplates)
def list_messages() -> Response:
    """List the template of every refusal, hint, score line and field error"""
    items = [
        {
            "key": key,
            "english": template.english,
            "params": [{"name": name, "type": kind} for name, kind in template.types.items()],
        }
        for key, template in sorted(TEMPLATES.items())
    ]
    return json_response({"items": items})
