"""marshmallow's validators, with errors that carry a code. Its own make plain text of a message."""

from collections.abc import Iterable
from typing import Any

from marshmallow import ValidationError, validate

from rummy_core.messages import Message
from rummy_service.platform.http import field_errors


class _Coded(validate.Validator):
    message: Message

    def __call__(self, value: Any) -> Any:
        try:
            return super().__call__(value)  # type: ignore[safe-super]
        except ValidationError:
            raise ValidationError(self.message) from None


class Length(_Coded, validate.Length):
    def __init__(
        self, min: int | None = None, max: int | None = None, *, equal: int | None = None
    ) -> None:
        super().__init__(min, max, equal=equal)
        if equal is not None:
            self.message = field_errors.EXACT_LENGTH(length=equal)
        elif min is None:
            self.message = field_errors.LONG(max=max)
        elif max is None:
            self.message = field_errors.SHORT(min=min)
        else:
            self.message = field_errors.LENGTH(min=min, max=max)


class Range(_Coded, validate.Range):
    def __init__(self, min: float | None = None, max: float | None = None) -> None:
        super().__init__(min, max)
        if min is None:
            self.message = field_errors.HIGH(max=max)
        elif max is None:
            self.message = field_errors.LOW(min=min)
        else:
            self.message = field_errors.RANGE(min=min, max=max)


class OneOf(_Coded, validate.OneOf):
    def __init__(self, choices: Iterable[Any]) -> None:
        super().__init__(choices)
        self.message = field_errors.CHOICE(choices=", ".join(map(str, choices)))


class Regexp(_Coded, validate.Regexp):
    def __init__(self, regex: str, *, error: Message | None = None) -> None:
        super().__init__(regex)
        self.message = error or field_errors.PATTERN()
