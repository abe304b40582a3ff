"""Holding every real answer to the committed OpenAPI document."""

import json
import re
from functools import cache

import jsonschema_rs

from harness import ROOT
from harness.messages import check_text
from rummy_service.platform.http.examples import contents

SPEC_FILE = ROOT / "openapi" / "openapi.json"
SPEC = json.loads(SPEC_FILE.read_text("utf-8"))


def operations():
    """Each (method, path, operation) of the document."""
    for path, item in SPEC["paths"].items():
        for method, operation in item.items():
            if method != "parameters":
                yield method.upper(), path, operation


def listed_codes():
    """The status of each error code that some operation lists."""
    return {
        code: int(status)
        for *_, operation in operations()
        for status, response in operation["responses"].items()
        for code in response.get("x-codes", ())
    }


_ROUTES = [
    (method, re.compile(re.sub(r"\{\w+\}", "[^/]+", path)), operation)
    # A fixed word in a path wins over a parameter.
    for method, path, operation in sorted(operations(), key=lambda each: each[1].count("{"))
]

# The document lets answers grow, but today's must hold no field that it does not describe.
_CLOSED = {
    name: {"additionalProperties": False} | schema if "properties" in schema else schema
    for name, schema in SPEC["components"]["schemas"].items()
}


@cache
def _validator(reference):
    schema = {"$ref": reference, "components": {"schemas": _CLOSED}}
    return jsonschema_rs.Draft202012Validator(schema, validate_formats=True)


def check_schema(name, value):
    _validator(f"#/components/schemas/{name}").validate(value)


def operation_of(request):
    """The operation that an httpx request calls, or None."""
    path = request.url.raw_path.decode().partition("?")[0]
    found = (
        op for method, rule, op in _ROUTES if method == request.method and rule.fullmatch(path)
    )
    return next(found, None)


def check_response(response):
    """An httpx hook. A stream is left unread."""
    request, media_type = response.request, response.headers.get("Content-Type", "")
    path, operation = request.url.path, operation_of(request)
    if operation is None:
        return
    described = operation["responses"].get(str(response.status_code))
    assert described, f"{request.method} {path} does not list {response.status_code}"
    for name in described.get("headers", {}):
        assert name in response.headers, f"{request.method} {path} did not send {name}"
    if "content" not in described:
        return
    schema = described["content"][media_type]["schema"]
    if media_type.endswith("json"):
        body = json.loads(response.read(), object_hook=check_text)
        _validator(schema["$ref"]).validate(body)
        if response.is_error:
            assert body["code"] in described["x-codes"], f"{request.method} {path}: {body}"


def wanting_examples(document):
    """By place, each content whose example no longer fits, or that needs one and has none."""
    codes = {
        (operation["operationId"], status): response.get("x-codes")
        for *_, operation in operations()
        for status, response in operation["responses"].items()
    }

    def is_wanting(place, content):
        listed = codes.get(place[:2])
        if "example" not in content:
            return not listed
        example, reference = content["example"], content["schema"].get("$ref")
        if reference and not _validator(reference).is_valid(example):
            return True
        return bool(listed) and example["code"] not in listed

    return {place: content for place, content in contents(document) if is_wanting(place, content)}
