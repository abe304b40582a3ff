"""The OpenAPI document: flask-smorest's, taught about unions and headers."""

import inspect
import json
from collections.abc import Mapping, Sequence
from importlib.metadata import version
from typing import Any

from apispec import BasePlugin
from apispec.ext.marshmallow import MarshmallowPlugin
from apispec.ext.marshmallow.common import resolve_schema_instance
from apispec.ext.marshmallow.openapi import OpenAPIConverter
from flask import Flask
from flask_smorest import Api
from marshmallow import Schema

from rummy_core.moves import Json
from rummy_service.platform.http.blueprint import ApiBlueprint
from rummy_service.platform.http.examples import add_examples
from rummy_service.platform.http.fields import Union

_ABOUT = """\
A referee for Gin Rummy and Rummy. A client needs no rules: it shows a hand, and posts one of that
hand's `legal_moves`.

Make a guest with `POST /v1/players`, and send its token as `Authorization: Bearer`. Give a match's
`POST`s an `Idempotency-Key`, and they are safe to retry. Errors are RFC 9457 problems with a stable
`code`, and a refused request changes nothing.

A card is a rank from `A23456789TJQK` and a suit from `CDHS`, or `JK`. Answers always use that form;
requests may also write `kh`, `10h`, `K♥` or `joker`.
"""


class _Converter(OpenAPIConverter):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._references: dict[type[Schema], Json] = {}

    def resolve_nested_schema(self, schema: Any) -> Any:
        """apispec would make an instance of `Problem` for each of hundreds of responses."""
        if not isinstance(schema, type):
            return super().resolve_nested_schema(schema)  # type: ignore[no-untyped-call]
        if schema not in self._references:
            self._references[schema] = self.resolve_nested_schema(schema())
        return dict(self._references[schema])

    def schema2jsonschema(self, schema: Any) -> Json:
        instance = resolve_schema_instance(schema)
        described: Json
        if isinstance(instance, Union):
            variants = {
                tag: self.resolve_nested_schema(variant)
                for tag, variant in instance.type_schemas.items()
            }
            mapping = {tag: variant["$ref"] for tag, variant in variants.items()}
            discriminator = {"propertyName": instance.type_field, "mapping": mapping}
            described = {"oneOf": list(variants.values()), "discriminator": discriminator}
        else:
            described = super().schema2jsonschema(schema)  # type: ignore[no-untyped-call]
        if doc := type(instance).__doc__:
            described["description"] = inspect.cleandoc(doc)
        for name, field in described.get("properties", {}).items():
            _set_null_apart(field)
            # apispec passes on only the keywords of OpenAPI 3.0.
            if names := instance.fields[name].metadata.get("propertyNames"):
                field["propertyNames"] = names
        return described | getattr(instance, "between_fields", {})


def _set_null_apart(field: Json) -> None:
    """Of an enum that lists null, openapi-python-client makes three types instead of one."""
    if None in field.get("enum", ()):
        words = [word for word in field.pop("enum") if word is not None]
        field["anyOf"] = [{"type": field.pop("type")[0], "enum": words}, {"type": "null"}]


class _Schemas(MarshmallowPlugin):
    Converter = _Converter


class _Headers(BasePlugin):
    """Adds to each operation its header parameters."""

    def operation_helper(
        self, path: str | None = None, operations: Json | None = None, **_: Any
    ) -> None:
        for operation in (operations or {}).values():
            if headers := operation.pop("x-headers"):
                operation.setdefault("parameters", []).extend(headers)


class _Api(Api):  # type: ignore[misc]
    # Every operation lists its own errors.
    DEFAULT_ERROR_RESPONSE_NAME = None


def add_api(
    app: Flask, blueprints: Sequence[ApiBlueprint], messages: Mapping[str, type[Schema]]
) -> Json:
    """Registers the routes, and returns the document that describes them.

    `messages` are the schemas that no request or answer names, such as a stream's items.
    """
    api = _Api(
        app,
        spec_kwargs={
            "title": "Rummy service",
            "version": version("rummy-service"),
            "openapi_version": "3.1.0",
            "info": {"description": _ABOUT},
            "servers": [{"url": "/"}],
            "marshmallow_plugin": _Schemas(),
            "extra_plugins": [_Headers()],
        },
    )
    api.spec.components.security_scheme("token", {"type": "http", "scheme": "bearer"})
    for name, schema in messages.items():
        api.spec.components.schema(name, schema=schema)
    for blueprint in blueprints:
        api.register_blueprint(blueprint)
    document: Json = api.spec.to_dict()
    used = {blueprint.tag for blueprint in blueprints}
    document["tags"] = [tag for tag in document["tags"] if tag["name"] in used]
    # flask-smorest adds these for its own errors and paging, neither of which is used.
    for unused in ("Error", "PaginationMetadata"):
        del document["components"]["schemas"][unused]
    add_examples(document)
    return document


def spec_text(document: Json) -> str:
    return json.dumps(document, indent=2, ensure_ascii=False) + "\n"
