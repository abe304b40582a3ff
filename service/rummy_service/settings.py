"""Every setting, read once from the environment and checked before anything starts."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

_DAY = 24 * 3600


class SettingError(Exception):
    """One line that names the setting. It never repeats a value that may be a secret."""


@dataclass(frozen=True)
class Settings:
    data_dir: Path
    database_url: str = field(repr=False)
    listen_url: str = field(repr=False)
    signing_key: bytes | None = field(repr=False)
    port: int
    workers: int
    pool_size: int
    pool_seconds: float
    statement_seconds: float
    lock_seconds: float
    prepared_statements: bool
    bot_seconds: float
    idle_seconds: float
    room_seconds: float
    heartbeat_seconds: float


def read_settings(environ: Mapping[str, str] = os.environ) -> Settings:
    env = Environment(environ)
    data_dir = Path(env.text("RUMMY_DATA_DIR") or "rummy-data").expanduser().absolute()
    database_url = env.database("DATABASE_URL") or f"sqlite:///{data_dir / 'rummy.sqlite3'}"
    key = env.text("RUMMY_SIGNING_KEY")
    return Settings(
        data_dir=data_dir,
        database_url=database_url,
        listen_url=env.database("RUMMY_LISTEN_URL") or database_url,
        signing_key=read_signing_key("RUMMY_SIGNING_KEY", key) if key else None,
        port=env.whole("PORT", 8000, 1, 65535),
        workers=env.whole("WEB_CONCURRENCY", 2, 1, 1024),
        pool_size=env.whole("RUMMY_POOL_SIZE", 10, 1, 1000),
        pool_seconds=env.seconds("RUMMY_POOL_SECONDS", 5, 0.01, 600),
        statement_seconds=env.seconds("RUMMY_STATEMENT_SECONDS", 10, 0.01, 3600),
        lock_seconds=env.seconds("RUMMY_LOCK_SECONDS", 5, 0.01, 600),
        prepared_statements=env.switch("RUMMY_PREPARED_STATEMENTS", default=True),
        bot_seconds=env.seconds("RUMMY_BOT_SECONDS", 1, 0, 20),
        idle_seconds=env.seconds("RUMMY_IDLE_SECONDS", _DAY, 1, 365 * _DAY),
        room_seconds=env.seconds("RUMMY_ROOM_SECONDS", _DAY, 1, 365 * _DAY),
        heartbeat_seconds=env.seconds("RUMMY_HEARTBEAT_SECONDS", 15, 0.1, 600),
    )


def read_signing_key(source: str, text: str) -> bytes:
    if not re.fullmatch(r"[0-9a-fA-F]{64}", text):
        raise SettingError(f"{source} must hold 64 hex digits; `openssl rand -hex 32` makes a key.")
    return bytes.fromhex(text)


class Environment:
    """Typed reading of variables. One that is blank counts as not set."""

    def __init__(self, environ: Mapping[str, str]) -> None:
        self._environ = environ

    def text(self, name: str) -> str:
        return self._environ.get(name, "").strip()

    def whole(self, name: str, default: int, least: int, most: int) -> int:
        text = self.text(name) or str(default)
        if not re.fullmatch(r"[0-9]{1,12}", text) or not least <= int(text) <= most:
            raise SettingError(
                f"{name} must be a whole number from {least} to {most}, not {text!r}."
            )
        return int(text)

    def seconds(self, name: str, default: float, least: float, most: float) -> float:
        text = self.text(name) or str(default)
        if not re.fullmatch(r"[0-9]*\.?[0-9]+", text) or not least <= float(text) <= most:
            raise SettingError(f"{name} must be from {least} to {most} seconds, not {text!r}.")
        return float(text)

    def switch(self, name: str, *, default: bool) -> bool:
        text = self.text(name).lower()
        if text in ("on", "true", "yes", "1"):
            return True
        if text in ("off", "false", "no", "0"):
            return False
        if text:
            raise SettingError(f"{name} must be on or off, not {text!r}.")
        return default

    def database(self, name: str) -> str:
        url = self.text(name)
        scheme, _, rest = url.partition("://")
        if re.fullmatch(r"postgres(ql)?(\+psycopg2?)?", scheme.lower()):
            return f"postgresql://{rest}"
        if scheme.lower() == "sqlite" and rest.startswith("/") and rest not in ("/", "/:memory:"):
            return f"sqlite:///{Path(rest[1:]).absolute()}"
        if url:
            raise SettingError(f"{name} must be a postgresql:// URL, or sqlite:/// and a file.")
        return url
