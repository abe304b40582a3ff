"""What a client of one OpenAPI document would find broken in a later one.

A request may only come to accept more. An answer may gain fields, words and variants, which clients
are told to allow, and may lose nothing.
"""

import math

_LOWER = ("minimum", "minLength", "minItems")
_UPPER = ("maximum", "maxLength", "maxItems")


def breaks(old, new):
    comparison = _Comparison(old, new)
    found = [
        f"schema {name} is gone, and generated clients name it"
        for name in old["components"]["schemas"].keys() - new["components"]["schemas"].keys()
    ]
    later = _operations(new)
    for route, was in _operations(old).items():
        faults = comparison.operation(was, later[route]) if route in later else ["is gone"]
        found += [f"{route}: {fault}" for fault in faults]
    return sorted(found)


def _operations(spec):
    return {
        f"{method.upper()} {path}": operation
        | {"parameters": item.get("parameters", []) + operation.get("parameters", [])}
        for path, item in spec["paths"].items()
        for method, operation in item.items()
        if method != "parameters"
    }


def _inputs(operation):
    """Parameters and body as the fields of one object, so that one comparison serves for all."""
    inputs = {f"{part['in']} {part['name']}": part for part in operation["parameters"]}
    if body := operation.get("requestBody"):
        inputs["body"] = body | body["content"]["application/json"]
    return {
        "type": "object",
        "properties": {name: part["schema"] for name, part in inputs.items()},
        "required": [name for name, part in inputs.items() if part.get("required")],
    }


def _needs_token(operation):
    return bool(operation["security"]) and {} not in operation["security"]


def _shapes(spec, schema):
    """Each form that a value may take, by its JSON type or by its tag in a union."""
    if "$ref" in schema:
        return _shapes(spec, spec["components"]["schemas"][schema["$ref"].rpartition("/")[2]])
    if "discriminator" in schema:
        return {
            f"variant {tag}": _shapes(spec, {"$ref": reference})["object"]
            for tag, reference in schema["discriminator"]["mapping"].items()
        }
    if "anyOf" in schema:
        return {kind: s for part in schema["anyOf"] for kind, s in _shapes(spec, part).items()}
    kinds = schema.get("type", "any")
    return dict.fromkeys([kinds] if isinstance(kinds, str) else kinds, schema)


class _Comparison:
    def __init__(self, old, new):
        self._old, self._new = old, new

    def operation(self, was, now):
        if was["operationId"] != now["operationId"]:
            yield f"is no longer called {was['operationId']}"
        if _needs_token(now) and not _needs_token(was):
            yield "now needs a token"
        yield from self._value("request", _inputs(was), _inputs(now), sent=True)
        for status, response in was["responses"].items():
            later = now["responses"].get(status)
            if later is None:
                yield f"no longer answers {status}"
                continue
            for part, noun in (("x-codes", "code"), ("headers", "header"), ("content", "type")):
                for name in set(response.get(part, ())) - set(later.get(part, ())):
                    yield f"{status} lost the {noun} {name}"
            for media_type, content in response.get("content", {}).items():
                if kept := later.get("content", {}).get(media_type):
                    yield from self._value(status, content["schema"], kept["schema"], sent=False)

    def _value(self, at, was, now, *, sent):
        before, after = _shapes(self._old, was), _shapes(self._new, now)
        for kind in before.keys() - after.keys():
            if sent or kind != "null":
                yield f"{at} can no longer be {kind}"
        for kind in after.keys() - before.keys():
            if not sent and not kind.startswith("variant"):
                yield f"{at} can now be {kind}"
        for kind in (before.keys() & after.keys()) - {"null"}:
            yield from self._shape(at, before[kind], after[kind], sent=sent)
        if sent and was.get("default") != now.get("default"):
            yield f"{at} has another default"

    def _shape(self, at, was, now, *, sent):
        if "enum" in now:
            for word in set(was.get("enum", ["anything"] if sent else [])) - set(now["enum"]):
                yield f"{at} can no longer be {word}"
        if sent:
            yield from (f"{at} has a stricter {name}" for name in _stricter(was, now))
        needed, needs = set(was.get("required", ())), set(now.get("required", ()))
        for name in needs - needed if sent else needed - needs:
            yield f"{at}.{name} is {'now required' if sent else 'no longer always there'}"
        for name, field in was.get("properties", {}).items():
            if name in now.get("properties", {}):
                yield from self._value(f"{at}.{name}", field, now["properties"][name], sent=sent)
            else:
                yield f"{at}.{name} is gone"
        for inner in ("items", "additionalProperties", "contentSchema"):
            if isinstance(was.get(inner), dict) and isinstance(now.get(inner), dict):
                yield from self._value(f"{at}[]", was[inner], now[inner], sent=sent)


def _stricter(was, now):
    yield from (name for name in _LOWER if now.get(name, -math.inf) > was.get(name, -math.inf))
    yield from (name for name in _UPPER if now.get(name, math.inf) < was.get(name, math.inf))
    # Nothing can tell whether one pattern accepts all that another does, so any change counts.
    for name in ("pattern", "format", "dependentSchemas"):
        if name in now and now[name] != was.get(name):
            yield name
