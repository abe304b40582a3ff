"""An exception's words could quote a card or a key, so only its type and frames are reported."""

from functools import cache

_MOST_CAUSES = 3


def chain(error: BaseException | None) -> list[BaseException]:
    """The error, then what caused it."""
    found: list[BaseException] = []
    while error and len(found) < _MOST_CAUSES:
        found.append(error)
        error = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
    return found


def redacted(error: BaseException) -> Exception:
    """A stand-in with the same type name, traceback and causes, and no message."""
    stand_ins = [
        _namesake(type(each).__module__, type(each).__name__)().with_traceback(each.__traceback__)
        for each in chain(error)
    ]
    for effect, cause in zip(stand_ins, [*stand_ins[1:], None], strict=True):
        effect.__cause__ = cause
    return stand_ins[0]


@cache
def _namesake(module: str, name: str) -> type[Exception]:
    return type(name, (Exception,), {"__module__": module})
