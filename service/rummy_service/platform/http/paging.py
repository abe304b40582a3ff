"""What lists and match-reading routes have in common."""

from rummy_service.platform.http import validate
from rummy_service.platform.http.field_errors import CURSOR
from rummy_service.platform.http.fields import (
    NULLABLE,
    OPTIONAL,
    Answer,
    Digits,
    Input,
    Text,
    default,
)


class WatchQuery(Input):
    watch = Text("A private match's `watch` key, which lets anybody read it.", **OPTIONAL)


class PageQuery(Input):
    cursor = Text(
        "The `next` of the page before.",
        validate=validate.Regexp(r"^[0-9]{1,9}$", error=CURSOR()),
        **OPTIONAL,
    )
    limit = Digits("The most items to return.", range(1, 1001), **default(100))


class WatchedPageQuery(PageQuery, WatchQuery):
    pass


class Page(Answer):
    next = Text("Pass this as `cursor` for the next page; null on the last one.", **NULLABLE)
