"""Fields that are strict about JSON's types and easy about how people write a word or a card."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from typing import Any

from marshmallow import EXCLUDE, Schema, ValidationError, fields, pre_load
from marshmallow.types import ErrorMessages
from marshmallow_oneofschema.one_of_schema import OneOfSchema

from rummy_core.cards import read_card
from rummy_core.messages import Message, Template
from rummy_core.refusals import quoted
from rummy_service.platform.http import field_errors, validate

MOST_SEQ = 2**31 - 10_000

_WRITTEN_CARD = (
    r"^ *(([2-9AaTtJjQqKk]|10) *[CcDdHhSs♣♦♥♠♧♢♡♤][\uFE0E\uFE0F]?|[Jj][Kk]|[Jj][Oo][Kk][Ee][Rr]) *$"
)
_CONTROLS = r"\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069"
_BLANKS = r" \xa0\u1680\u2000-\u200a\u202f\u205f\u3000\ufeff"
_NOT_IN_NAMES = re.compile(rf"[{_CONTROLS}\ud800-\udfff]")
# Unicode's default ignorable code points, then the blanks and fillers that it does not list there.
_UNSEEN = (
    r"\xad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u2060-\u206f\u3164"
    r"\ufe00-\ufe0f\uffa0\ufff0-\ufff8\U0001bca0-\U0001bca3\U0001d173-\U0001d17a"
    r"\U000e0000-\U000e0fff"
    r"\u2800\ufff9-\ufffc\U0001107f\U00013430-\U00013442\U00016fe4\U0001d159"
)
_SHOWS_NOTHING = re.compile(rf"[{_BLANKS}{_UNSEEN}]+")
_WRITTEN_NAME = rf"^[^{_CONTROLS}]*[^{_CONTROLS}{_BLANKS}][^{_CONTROLS}]*$"

_WRONG_TAG = Template("field.tag", "Must be one of: {choices:text}, not {value:text}.")
_SURROGATE = Template("field.surrogate", "Must not hold the lone surrogate {character:text}.")
_CONTROL = Template("field.control", "Must not hold the control character {character:text}.")

_NOT_OBJECT = Template("field.not_object", "Must be a JSON object.")
_NOT_WHOLE = Template("field.not_whole", "Must be a whole number.")
_NOT_FLAG = Template("field.not_flag", "Must be true or false.")

_HAS_SURROGATE = Template("field.has_surrogate", "Must not hold a lone surrogate.")
_HAS_NUL = Template("field.has_nul", "Must not hold the character U+0000.")
_INVISIBLE = Template("field.invisible", "Must hold a character that shows.")


class Answer(Schema):
    """Later releases may add fields, so a client must allow those that it does not know."""

    class Meta:
        unknown = EXCLUDE


class Input(Schema):
    """A body or a query that a client sends."""

    error_messages = {"unknown": field_errors.UNKNOWN(), "type": field_errors.INPUT_TYPE()}  # noqa: RUF012


class Body(Input):
    """A request's body, in which null for an optional field means that it was left out."""

    @pre_load
    def _drop_nulls(self, body: Any, **_: Any) -> Any:
        if not isinstance(body, dict) or None not in body.values():
            return body
        # A field that allows null keeps it, since released fingerprints hold it.
        dropped = {
            n for n, field in self.fields.items() if not (field.required or field.allow_none)
        }
        return {n: value for n, value in body.items() if value is not None or n not in dropped}


class Union(OneOfSchema):
    """One of several schemas, told apart by a field that each of them has."""

    type_field_remove = False

    def get_data_type(self, data: dict[str, Any]) -> Any:
        tag = data.get(self.type_field)
        word = tag.strip().lower() if isinstance(tag, str) else None
        if word not in self.type_schemas:
            choices = ", ".join(self.type_schemas)
            wanted = (
                field_errors.CHOICE(choices=choices)
                if tag is None
                else _WRONG_TAG(choices=choices, value=quoted(tag))
            )
            raise ValidationError({self.type_field: [wanted]})
        return word

    def _load(self, data: Any, **options: Any) -> Any:
        if not isinstance(data, dict):
            raise ValidationError(_NOT_OBJECT())
        if None in data.values():
            # A client made from the flat spec may send every variant's fields.
            variants = [each for each in self.type_schemas.values() if isinstance(each, Schema)]
            known = {name for variant in variants for name in variant.fields}
            data = {n: value for n, value in data.items() if value is not None or n not in known}
        return super()._load(data, **options)  # type: ignore[no-untyped-call]


def about(description: str, **more: Any) -> dict[str, Any]:
    return {"description": description, **more}


def coded(**messages: Message) -> ErrorMessages:
    """A field's `default_error_messages`. Each is in a list, or marshmallow would make it plain."""
    messages |= {"required": field_errors.REQUIRED(), "null": field_errors.NULL()}
    return {key: [message] for key, message in messages.items()}


class String(fields.String):
    default_error_messages = coded(invalid=field_errors.STRING())


class Dict(fields.Dict):
    default_error_messages = coded(invalid=field_errors.MAPPING())


class Text(String):
    def __init__(self, description: str, *, required: bool = True, **options: Any) -> None:
        metadata = about(description, **options.pop("metadata", {}))
        super().__init__(required=required, metadata=metadata, **options)


class Word(Text):
    """One of a few words, in any letter case."""

    def __init__(self, description: str, words: Iterable[str], **options: Any) -> None:
        super().__init__(description, validate=validate.OneOf(list(words)), **options)

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> str:
        return super()._deserialize(value, *args, **kwargs).strip().lower()


class Card(Text):
    def __init__(self, description: str = "A card.", **options: Any) -> None:
        super().__init__(description, metadata={"pattern": _WRITTEN_CARD}, **options)

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> str:
        return read_card(super()._deserialize(value, *args, **kwargs))


class Name(Text):
    def __init__(self, description: str, **options: Any) -> None:
        length, written = validate.Length(1, 40), {"pattern": _WRITTEN_NAME}
        super().__init__(description, validate=length, metadata=written, **options)

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> str:
        name = super()._deserialize(value, *args, **kwargs).strip(" \t\r\n\ufeff")
        if found := _NOT_IN_NAMES.search(name):
            fault = _SURROGATE if unicodedata.category(found[0]) == "Cs" else _CONTROL
            raise ValidationError(fault(character=f"U+{ord(found[0]):04X}"))
        if _SHOWS_NOTHING.fullmatch(name):
            raise ValidationError(_INVISIBLE())
        return name.strip()


class Whole(fields.Integer):
    """An integer in a body: `100` or `100.0`, but never `"100"` or `true`."""

    default_error_messages = coded(invalid=_NOT_WHOLE())

    def __init__(
        self,
        description: str,
        within: range | None = None,
        *,
        required: bool = True,
        **options: Any,
    ) -> None:
        if within is not None:
            options["validate"] = validate.Range(within[0], within[-1])
        super().__init__(strict=True, required=required, metadata=about(description), **options)

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> Any:
        if isinstance(value, float) and value.is_integer():
            value = int(value)
        return super()._deserialize(value, *args, **kwargs)


class Digits(Whole):
    """An integer in a query string."""

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> Any:
        if isinstance(value, str) and re.fullmatch(r"-?[0-9]{1,30}", value.strip()):
            value = int(value)
        return super()._deserialize(value, *args, **kwargs)


class Wait(fields.Float):
    """The seconds for which a query asks that its answer be held."""

    default_error_messages = coded(
        invalid=field_errors.NUMBER(),
        too_large=field_errors.TOO_LARGE(),
        special=field_errors.FINITE(),
    )

    def __init__(self, description: str) -> None:
        super().__init__(
            load_default=0, validate=validate.Range(0, 60), metadata=about(description)
        )


class Flag(fields.Boolean):
    default_error_messages = coded()

    def __init__(self, description: str, *, required: bool = True, **options: Any) -> None:
        super().__init__(required=required, metadata=about(description), **options)

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> bool:
        if not isinstance(value, bool):
            raise ValidationError(_NOT_FLAG())
        return value


class Switch(Flag):
    """A boolean in a query string."""

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> bool:
        written = {"true": True, "false": False}.get(value.strip().lower())
        return super()._deserialize(written, *args, **kwargs)


class Many(fields.List[Any]):
    """A list. Its length is checked before its items, so that a huge one is refused at once."""

    default_error_messages = coded(invalid=field_errors.LIST())

    def __init__(
        self,
        description: str,
        item: fields.Field[Any] | type[Schema],
        lengths: range | None = None,
        *,
        required: bool = True,
        **options: Any,
    ) -> None:
        self._length: Callable[[Any], Any] | None = None
        if lengths is not None:
            self._length = options["validate"] = validate.Length(lengths[0], lengths[-1])
        inner = item if isinstance(item, fields.Field) else Part(item, required=False)
        super().__init__(inner, required=required, metadata=about(description), **options)

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> list[Any]:
        if self._length and isinstance(value, list):
            self._length(value)
        return super()._deserialize(value, *args, **kwargs)


class Part(fields.Nested):
    default_error_messages = coded(type=field_errors.TYPE())

    def __init__(self, schema: type[Schema], *, required: bool = True, **options: Any) -> None:
        super().__init__(schema, required=required, **options)


class Cards(Many):
    def __init__(self, description: str, lengths: range | None = None, **options: Any) -> None:
        super().__init__(description, Card(), lengths, **options)


class Melds(Many):
    def __init__(self, description: str) -> None:
        super().__init__(description, Cards("A set, or a run in rising order."))


def moment(description: str, **options: Any) -> Text:
    return Text(description, metadata={"format": "date-time"}, **options)


def tag(word: str) -> Word:
    return Word("Tells the variants apart.", [word])


def default(value: Any) -> dict[str, Any]:
    """Options for a field that may be left out."""
    return {"required": False, "load_default": value}


OPTIONAL: dict[str, Any] = {"required": False}
NULLABLE: dict[str, Any] = {"allow_none": True}


def encodable(text: str) -> None:
    if re.search(r"[\ud800-\udfff]", text):
        raise ValidationError(_HAS_SURROGATE())


def storable(text: str) -> None:
    """For a column of its own: PostgreSQL's text holds no NUL."""
    encodable(text)
    if "\0" in text:
        raise ValidationError(_HAS_NUL())
