"""Pools: the players who may meet each other. An app's are one, named by its id."""

from rummy_service.platform.identity import Principal

GUESTS = ""
"""The pool of the players who have no app, and of a caller with no token."""


def pool_of(caller: Principal | None) -> str:
    return (caller and caller.app_id) or GUESTS
