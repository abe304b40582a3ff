"""What is wrong with a field, as a message with a code."""

import re

from rummy_core.messages import TEMPLATES, Message, Template

_OTHER = Template("field.invalid", "{text}")

CURSOR = Template("field.cursor", "Must be the `next` of an earlier page.")

# marshmallow's own words.
CHOICE = Template("field.choice", "Must be one of: {choices:text}.")
for _code, _english in {
    "required": "Missing data for required field.",
    "null": "Field may not be null.",
    "unknown": "Unknown field.",
    "input_type": "Invalid input type.",
    "type": "Invalid type.",
    "string": "Not a valid string.",
    "number": "Not a valid number.",
    "too_large": "Number too large.",
    "finite": "Special numeric values (nan or infinity) are not permitted.",
    "list": "Not a valid list.",
    "mapping": "Not a valid mapping type.",
    "pattern": "String does not match expected pattern.",
    "length": "Length must be between {min} and {max}.",
    "exact_length": "Length must be {length}.",
    "short": "Shorter than minimum length {min}.",
    "long": "Longer than maximum length {max}.",
    "range": "Must be greater than or equal to {min} and less than or equal to {max}.",
    "low": "Must be greater than or equal to {min}.",
    "high": "Must be less than or equal to {max}.",
}.items():
    Template(f"field.{_code}", _english)


def field_error(text: str) -> Message:
    """marshmallow makes plain text of a field's or a validator's error, so that is read back."""
    if isinstance(text, Message):
        return text
    known = (
        one for key, one in TEMPLATES.items() if key.startswith("field.") and one is not _OTHER
    )
    for template in known:
        if (values := _values_in(text, template)) is not None:
            return template(**values)
    return _OTHER(text=text)


def _values_in(text: str, template: Template) -> dict[str, object] | None:
    pattern = re.escape(template.english)
    for name, kind in template.types.items():
        value = r"-?\d+" if kind == "number" else ".+"
        pattern = pattern.replace(rf"\{{{name}\}}", f"(?P<{name}>{value})")
    if not (found := re.fullmatch(pattern, text)):
        return None
    kinds = template.types
    return {n: int(v) if kinds[n] == "number" else v for n, v in found.groupdict().items()}
