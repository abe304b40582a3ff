"""Apps: studios' backends, which only the operator adds, changes and revokes."""

import secrets
from typing import NamedTuple

from sqlalchemy import Connection, select

from rummy_service.accounts import queries, tokens
from rummy_service.accounts import tables as tables
from rummy_service.accounts.errors import MANAGED_BY_APP
from rummy_service.accounts.tables import apps, players
from rummy_service.platform.db.database import Reader, rows
from rummy_service.platform.db.sql import Now
from rummy_service.platform.identity import APP, PLAYER, Principal, hash_token, new_id, new_token

_MANAGED = MANAGED_BY_APP.template("managed", "Only your app's backend can do that for you.")


class App(NamedTuple):
    id: str
    name: str
    created_at: int
    revoked_at: int | None
    managed: bool | None


def add(tx: Connection, name: str) -> tuple[str, str]:
    """A new app's id and token."""
    app = new_id()
    tx.execute(
        apps.insert().values(id=app, name=name, created_at=Now(), ban_salt=secrets.token_hex(16))
    )
    return app, tokens.issue(tx, app, APP)


def every(db: Reader) -> list[App]:
    query = select(*(apps.c[name] for name in App._fields)).order_by(apps.c.created_at, apps.c.id)
    return [App(*row) for row in rows(db, query)]


def lock(tx: Connection, app: str) -> bool:
    """False if there is no such app, or it has been revoked."""
    query = select(apps.c.id).where(apps.c.id == app, apps.c.revoked_at.is_(None))
    return bool(rows(tx, query.with_for_update()))


def update(tx: Connection, app: str, **values: object) -> None:
    tx.execute(apps.update().where(apps.c.id == app).values(values))


def check_unmanaged(db: Reader, caller: Principal) -> None:
    """For what a managed app keeps to its backend."""
    is_managed = select(apps.c.id).where(apps.c.id == caller.app_id, apps.c.managed)
    if caller.role == PLAYER and caller.app_id and rows(db, is_managed):
        raise _MANAGED()


def rotate(tx: Connection, app: str) -> str:
    """The token in use lasts until the new one is first used."""
    in_use = select(tables.tokens.c.hash).where(
        tables.tokens.c.holder == app, ~tables.tokens.c.fresh
    )
    if (old := tx.scalar(in_use)) is None:
        # It went with a lost key.
        return tokens.issue(tx, app, APP)
    token = new_token(APP)
    queries.add_successor(tx, old, hash_token(token))
    return token


def manage(tx: Connection, app: str, managed: bool) -> None:
    update(tx, app, managed=managed)
    if managed:
        its_own = select(players.c.id).where(players.c.app_id == app)
        tx.execute(tables.link_codes.delete().where(tables.link_codes.c.player_id.in_(its_own)))


def sign_out_players(tx: Connection, app: str) -> None:
    its_own = select(players.c.id).where(players.c.app_id == app)
    tx.execute(tables.tokens.delete().where(tables.tokens.c.holder.in_(its_own)))


def revoke(tx: Connection, app: str) -> None:
    tx.execute(apps.update().where(apps.c.id == app).values(revoked_at=Now()))
    queries.delete_tokens(tx, app)
