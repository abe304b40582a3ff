"""The spec's examples. They stand only in the published document; `scripts/spec` adds them."""

from collections.abc import Iterator
from pathlib import Path

import orjson

from rummy_core.moves import Json

Place = tuple[str, str, str]
"""An operationId; "request" or a status; and a media type."""


def add_examples(document: Json) -> None:
    published = dict(contents(orjson.loads(_published().read_bytes())))
    for place, content in contents(document):
        if "example" in published.get(place, ()):
            content["example"] = published[place]["example"]


def contents(document: Json) -> Iterator[tuple[Place, Json]]:
    """Each part of the document that describes a body, and so can hold an example."""
    for item in document["paths"].values():
        for operation in (each for name, each in item.items() if name != "parameters"):
            parts = {"request": operation.get("requestBody", {}), **operation["responses"]}
            for name, part in parts.items():
                for media_type, content in part.get("content", {}).items():
                    yield (operation["operationId"], str(name), media_type), content


def _published() -> Path:
    package = Path(__file__).parents[2]
    # An editable install carries a stale copy, so a checkout's own file comes first.
    checkout = package.parents[1] / "openapi" / "openapi.json"
    return (
        checkout
        if package.parent.name == "service" and checkout.exists()
        else package / "openapi.json"
    )
