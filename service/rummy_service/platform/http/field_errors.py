"""What can be wrong with any field, each as a message with a code."""

from rummy_core.messages import Template

REQUIRED = Template("field.required", "Missing data for required field.")
NULL = Template("field.null", "Field may not be null.")
UNKNOWN = Template("field.unknown", "Unknown field.")

INPUT_TYPE = Template("field.input_type", "Invalid input type.")
TYPE = Template("field.type", "Invalid type.")
STRING = Template("field.string", "Not a valid string.")
NUMBER = Template("field.number", "Not a valid number.")
TOO_LARGE = Template("field.too_large", "Number too large.")
FINITE = Template("field.finite", "Special numeric values (nan or infinity) are not permitted.")
LIST = Template("field.list", "Not a valid list.")
MAPPING = Template("field.mapping", "Not a valid mapping type.")

CHOICE = Template("field.choice", "Must be one of: {choices:text}.")
PATTERN = Template("field.pattern", "String does not match expected pattern.")
CURSOR = Template("field.cursor", "Must be the `next` of an earlier page.")

LENGTH = Template("field.length", "Length must be between {min} and {max}.")
EXACT_LENGTH = Template("field.exact_length", "Length must be {length}.")
SHORT = Template("field.short", "Shorter than minimum length {min}.")
LONG = Template("field.long", "Longer than maximum length {max}.")

RANGE = Template(
    "field.range", "Must be greater than or equal to {min} and less than or equal to {max}."
)
LOW = Template("field.low", "Must be greater than or equal to {min}.")
HIGH = Template("field.high", "Must be less than or equal to {max}.")

INVALID = Template("field.invalid", "{text}")
