"""The same API as an OpenAPI 3.0 document that any generator turns into a tolerant client.

Unions become one object, enums become plain strings, and whatever may be null or missing is
optional. A client made from it reads a later release's words, moves and events without failing.
"""

from collections.abc import Sequence
from functools import reduce

from rummy_core.moves import Json

_REF = "#/components/schemas/"
_RENAMED = {"Result": "HandResult", "Export": "ExportedLog", "MoveRequest": "Move"}
"""Swift and Kotlin have a `Result`, `export` is Dart's, and a legal move is posted as it is."""
_METHODS = ("get", "post", "put", "patch", "delete")


def flat_spec(document: Json) -> Json:
    flattener = _Flattener(document["components"]["schemas"])
    paths = {path: flattener.path(item) for path, item in document["paths"].items()}
    for hook in document.get("webhooks", {}).values():
        flattener.content(hook["post"]["requestBody"])
    flattener.schema({"$ref": f"{_REF}Nudge"})
    return {
        "openapi": "3.0.3",
        **{part: document[part] for part in ("info", "servers", "tags")},
        "paths": {path: item for path, item in paths.items() if item},
        "components": {
            "securitySchemes": document["components"]["securitySchemes"],
            "schemas": dict(sorted(flattener.named.items())),
        },
    }


class _Flattener:
    def __init__(self, schemas: Json) -> None:
        self._source = schemas
        self.named: Json = {}

    def path(self, item: Json) -> Json:
        """Generated clients cannot read a stream, so an operation that is only that is left out."""
        return {
            method: self._operation(item[method], item.get("parameters", []))
            for method in _METHODS
            if method in item and not _only_streams(item[method])
        }

    def _operation(self, operation: Json, shared: list[Json]) -> Json:
        flat = {key: value for key, value in operation.items() if not key.startswith("x-")}
        flat["parameters"] = [
            parameter | {"schema": self.schema(parameter["schema"])}
            for parameter in shared + operation.get("parameters", [])
        ]
        if "requestBody" in operation:
            flat["requestBody"] = self.content(operation["requestBody"])
        responses = operation["responses"].items()
        flat["responses"] = {
            **{status: self.content(each) for status, each in responses if int(status) < 400},
            "default": self.content(operation["responses"]["500"]) | {"description": "A problem."},
        }
        return flat

    def content(self, part: Json) -> Json:
        kept = ("description", "required", "headers")
        flat = {key: value for key, value in part.items() if key in kept}
        for media_type, content in part.get("content", {}).items():
            if media_type.endswith("json"):
                flat["content"] = {media_type: {"schema": self.schema(content["schema"])}}
        return flat

    def schema(self, schema: Json, name: str = "") -> Json:
        """`name` is for any object that merging the variants of a union makes."""
        return self._merged([schema], name)

    def _merged(self, schemas: Sequence[Json], name: str) -> Json:
        forms = [form for schema in schemas for form in _forms(schema)]
        nullable = any(form.get("type") == "null" for form in forms)
        forms = [form for form in forms if form.get("type") != "null"]
        references = list(dict.fromkeys(form["$ref"] for form in forms if "$ref" in form))
        if references:
            return self._reference([each.removeprefix(_REF) for each in references], name)
        if len({form.get("type") for form in forms}) > 1 or "type" not in forms[0]:
            return _described(schemas[0], forms)
        flat = {"type": forms[0]["type"], **_described(schemas[0], forms)}
        if flat["type"] == "array":
            flat["items"] = self._merged([form["items"] for form in forms], name)
        if flat["type"] == "object":
            values = [form.get("additionalProperties") for form in forms]
            typed = all(isinstance(each, dict) for each in values)
            flat["additionalProperties"] = self._merged(values, name) if typed else {}  # type: ignore[arg-type]
        return _nullable(flat) if nullable else flat

    def _reference(self, sources: list[str], name: str) -> Json:
        name = _RENAMED.get(sources[0], sources[0]) if len(sources) == 1 else name
        sources = ["MoveRequest"] if name == "Move" else sources
        if name not in self.named:
            self.named[name] = {}
            self.named[name] = self._object([self._source[source] for source in sources], name)
        return {"$ref": _REF + name}

    def _object(self, schemas: list[Json], name: str) -> Json:
        variants = [
            self._source[each["$ref"].removeprefix(_REF)] if "$ref" in each else each
            for schema in schemas
            for each in schema.get("oneOf", [schema])
        ]
        fields: dict[str, list[Json]] = {}
        for variant in variants:
            for field, schema in variant.get("properties", {}).items():
                fields.setdefault(field, []).append(schema)
        always = reduce(set.intersection, (set(each.get("required", ())) for each in variants))
        required = [f for f, found in fields.items() if f in always and not _may_be_null(found)]
        properties = {}
        for field, found in fields.items():
            flat = self._merged(found, name + field.title().replace("_", ""))
            properties[field] = flat if field in required else _nullable(flat)
        flat = {"type": "object", "properties": properties}
        if len(schemas) == 1 and "description" in schemas[0]:
            flat["description"] = schemas[0]["description"]
        return flat | ({"required": required} if required else {})


def _forms(schema: Json) -> list[Json]:
    """Each with one type."""
    if "anyOf" in schema:
        return [form for each in schema["anyOf"] for form in _forms(each)]
    kinds = schema.get("type")
    return [schema | {"type": kind} for kind in kinds] if isinstance(kinds, list) else [schema]


def _nullable(schema: Json) -> Json:
    return ({"allOf": [schema]} if "$ref" in schema else schema) | {"nullable": True}


def _may_be_null(schemas: Sequence[Json]) -> bool:
    return any(form.get("type") == "null" for schema in schemas for form in _forms(schema))


def _described(schema: Json, forms: Sequence[Json]) -> Json:
    """What an enum or a default said is kept in words."""
    words = dict.fromkeys(word for form in forms for word in form.get("enum", ()))
    sentences = [schema.get("description", "")]
    if words:
        sentences.append(f"Today one of: {', '.join(f'`{word}`' for word in words)}.")
    if schema.get("default") not in (None, [], {}):
        sentences.append(f"`{str(schema['default']).lower()}` if left out.")
    if any(form.get("format") == "date-time" for form in forms):
        sentences.append("RFC 3339.")
    return {"description": text} if (text := " ".join(filter(None, sentences))) else {}


def _only_streams(operation: Json) -> bool:
    return list(operation["responses"].get("200", {}).get("content", ())) == ["text/event-stream"]
