"""flask-smorest's argument parser: it reads a body or a query, and says what is wrong with it."""

import json
from collections.abc import Iterator
from typing import Any, ClassVar, NoReturn

from flask import Request
from gunicorn.http.errors import ParseException
from marshmallow import RAISE, Schema, ValidationError
from webargs.flaskparser import FlaskParser
from werkzeug.exceptions import ClientDisconnected

from rummy_core.messages import Message, Template, data_of
from rummy_core.moves import Json
from rummy_core.refusals import Refusal, quoted
from rummy_service.platform.errors import BAD_REQUEST, BODY_TOO_LARGE, INVALID_JSON, INVALID_REQUEST
from rummy_service.platform.http.field_errors import INVALID
from rummy_service.platform.http.secret_query import unredacted_args

MOST_BYTES = 64 * 1024
_MOST_NAMED = 10

_BROKEN = BAD_REQUEST.template("broken_body", "The body stopped coming, or its chunks are broken.")
_CUT_SHORT = BAD_REQUEST.template(
    "short_body", "The body ended after {read} of its {promised} bytes."
)
_TOO_LARGE = BODY_TOO_LARGE.template("size", "A body may hold {kib} KiB at most.")

_NOT_JSON = "The body is not valid JSON: "
_NOT_UTF_8 = INVALID_JSON.template("encoding", _NOT_JSON + "it is not UTF-8 (at byte {byte}).")
_SYNTAX = INVALID_JSON.template("syntax", _NOT_JSON + "{text} (line {line}, column {column}).")
_TOO_DEEP = INVALID_JSON.template("depth", _NOT_JSON + "it is nested too deeply.")
_LONG_NUMBER = INVALID_JSON.template("number", _NOT_JSON + "it holds a number that is too long.")
_TWICE = INVALID_JSON.template("twice", _NOT_JSON + "the field {field:text} stands twice.")
_NOT_A_NUMBER = INVALID_JSON.template("constant", _NOT_JSON + "{text} is not a number.")

_IN_FIELD = Template(INVALID_REQUEST.code, "{field:text}: {error:message}", variant="field")
_IN_BODY = Template(INVALID_REQUEST.code, "{error:message}", variant="body")
_REPEATED = Template("field.repeated", "Must be given only once.")
_NOT_AN_OBJECT = Template("field.body", "The body must be a JSON object.")


class InvalidFields(Refusal):
    def __init__(self, faults: list[tuple[str, str]]) -> None:
        errors = [
            (field, why if isinstance(why, Message) else INVALID(text=why))
            for field, why in faults[:_MOST_NAMED]
        ]
        first, *others = (
            _IN_FIELD(field=field, error=why) if field else _IN_BODY(error=why)
            for field, why in errors
        )
        super().__init__(INVALID_REQUEST, first.then(*others))
        self.errors = [{"field": field, "detail": why, **data_of(why)} for field, why in errors]


class Parser(FlaskParser):
    """Lenient about how a request is written, and strict about what it says."""

    # A misspelt name is refused, since ignoring it would do something else than was asked.
    DEFAULT_UNKNOWN_BY_LOCATION: ClassVar = {"json": RAISE, "query": RAISE}  # type: ignore[misc]

    def load_json(self, req: Request, schema: Schema) -> Json:
        """Whatever the content type says: `curl -d` claims to send a form."""
        return _read_json(_body_of(req))

    def load_querystring(self, req: Request, schema: Schema) -> Json:
        if not req.query_string:
            return {}
        args = unredacted_args(req)
        for name, values in args.lists():
            if len(values) > 1:
                raise InvalidFields([(_field_name(name), _REPEATED())])
        return args.to_dict()

    def handle_error(self, error: ValidationError, *_: Any, **__: Any) -> NoReturn:
        assert isinstance(error.messages, dict)
        [messages] = error.messages.values()
        raise InvalidFields(list(_faults(messages, ()))) from None


def _body_of(req: Request) -> bytes:
    """Flask's own limit would cut a chunked body short in silence."""
    promised, body = req.content_length or 0, b""
    try:
        if promised <= MOST_BYTES:
            # A chunked body promises nothing, and is cut off one byte past the limit.
            body = req.stream.read(promised or MOST_BYTES + 1)
    except (OSError, ParseException, ClientDisconnected):
        raise _BROKEN() from None
    if max(promised, len(body)) > MOST_BYTES:
        raise _TOO_LARGE(kib=MOST_BYTES // 1024)
    if len(body) < promised:
        raise _CUT_SHORT(read=len(body), promised=promised)
    return body


def _read_json(body: bytes) -> Json:
    try:
        text = body.decode(json.detect_encoding(body))
        value = _decode(text) if text.strip() else {}
    except UnicodeDecodeError as error:
        raise _NOT_UTF_8(byte=error.start) from None
    except json.JSONDecodeError as error:
        raise _SYNTAX(text=error.msg, line=error.lineno, column=error.colno) from None
    except RecursionError:
        raise _TOO_DEEP() from None
    except ValueError:
        raise _LONG_NUMBER() from None
    if not isinstance(value, dict):
        raise InvalidFields([("", _NOT_AN_OBJECT())])
    return value


def _object(pairs: list[tuple[str, Any]]) -> Json:
    value: Json = {}
    for name, member in pairs:
        if name in value:
            raise _TWICE(field=quoted(name))
        value[name] = member
    return value


def _constant(name: str) -> NoReturn:
    raise _NOT_A_NUMBER(text=name)


_decode = json.JSONDecoder(object_pairs_hook=_object, parse_constant=_constant).decode


def _faults(messages: Any, path: tuple[str, ...]) -> Iterator[tuple[str, str]]:
    if isinstance(messages, dict):
        for name, inner in messages.items():
            yield from _faults(inner, path if name == "_schema" else (*path, _field_name(name)))
    elif isinstance(messages, list):
        for inner in messages:
            yield from _faults(inner, path)
    else:
        yield ".".join(path), messages


def _field_name(name: object) -> str:
    """An unknown field's name is the client's own text."""
    text = str(name)
    return text if text.isprintable() and 0 < len(text) <= 40 else quoted(text)
