"""Whose a match is."""

from typing import Literal, NamedTuple

from rummy_service.platform.identity import APP, Principal

OwnerKind = Literal["player", "app", "matchmaker", "tournament"]


class Owner(NamedTuple):
    kind: OwnerKind
    id: str | None = None

    @property
    def member(self) -> str | None:
        """The player or app that runs the match. In the others, nobody has power over a rival."""
        return self.id if self.kind in ("player", "app") else None

    @property
    def player(self) -> str | None:
        return self.id if self.kind == "player" else None

    @property
    def app(self) -> str | None:
        return self.id if self.kind == "app" else None


MATCHMAKER = Owner("matchmaker")


def owner_for(caller: Principal) -> Owner:
    return Owner("app" if caller.role == APP else "player", caller.id)
