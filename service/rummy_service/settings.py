"""Every setting, read once from the environment and checked before anything starts."""

import os
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path

from rummy_service.platform.environment import Environment, Rate
from rummy_service.platform.environment import SettingError as SettingError

_DAY = 24 * 3600


@dataclass(frozen=True)
class Allowance:
    token: tuple[Rate, ...]
    address: tuple[Rate, ...]
    app: tuple[Rate, ...] = ()
    """An app counts against this alone."""


@dataclass(frozen=True)
class Limits:
    requests: Allowance
    guests: Allowance
    matches: Allowance
    analysis: Allowance
    streams: Allowance
    metadata: Allowance
    open_streams_token: int
    open_streams_address: int
    open_requests: int
    live_matches: int
    room_events: int
    room_events_player: int
    open_streams_app: int


@dataclass(frozen=True)
class Settings:
    data_dir: Path
    database_url: str = field(repr=False)
    listen_url: str = field(repr=False)
    signing_keys: tuple[bytes, ...] = field(repr=False)
    trusted_keys: tuple[str, ...]
    data_keys: tuple[bytes, ...] = field(repr=False)
    port: int
    workers: int
    pool_size: int
    pool_seconds: float
    statement_seconds: float
    lock_seconds: float
    prepared_statements: bool
    bot_seconds: float
    idle_seconds: float
    solo_idle_seconds: float
    room_seconds: float
    feed_seconds: float
    pack_seconds: float
    heartbeat_seconds: float
    send_seconds: float
    web_jobs: bool
    guests: bool
    proxies: int
    log_level: str
    metrics_token: str = field(repr=False)
    sentry_dsn: str = field(repr=False)
    rate_limit_url: str = field(repr=False)
    limits: Limits | None


def read_settings(environ: Mapping[str, str] = os.environ) -> Settings:
    return settings_from(Environment(environ))


def setting_warnings(environ: Mapping[str, str] = os.environ) -> Iterator[str]:
    """What is allowed, but is probably not meant."""
    env = Environment(environ)
    settings = settings_from(env)
    # No error, because platforms make up such names: Kubernetes sets RUMMY_SERVICE_HOST.
    for name in sorted(environ.keys() - env.asked_for):
        if name.startswith("RUMMY_") and (meant := get_close_matches(name, env.asked_for, 1, 0.85)):
            yield f"{name} is not a setting. Was {meant[0]} meant?"
    if not settings.signing_keys and not settings.database_url.startswith("sqlite:"):
        yield (
            "RUMMY_SIGNING_KEY is not set, so the database is encrypted under signing.key in "
            "RUMMY_DATA_DIR. Back that file up, and give its key to every other machine."
        )


def settings_from(env: Environment) -> Settings:
    data_dir = Path(env.text("RUMMY_DATA_DIR") or "rummy-data").expanduser().absolute()
    database_url = env.database("DATABASE_URL") or f"sqlite:///{data_dir / 'rummy.sqlite3'}"
    limits = _limits(env)
    idle_seconds = env.seconds("RUMMY_IDLE_SECONDS", _DAY, 1, 365 * _DAY)
    solo_default = idle_seconds if env.text("RUMMY_IDLE_SECONDS") else 30 * _DAY
    return Settings(
        data_dir=data_dir,
        database_url=database_url,
        listen_url=env.database("RUMMY_LISTEN_URL") or database_url,
        signing_keys=_private_keys(env, "RUMMY_SIGNING_KEY"),
        trusted_keys=_public_keys(env, "RUMMY_TRUSTED_KEYS"),
        data_keys=_private_keys(env, "RUMMY_DATA_KEYS"),
        port=env.whole("PORT", 8000, 1, 65535),
        workers=env.whole("WEB_CONCURRENCY", 2, 1, 1024),
        pool_size=env.whole("RUMMY_POOL_SIZE", 10, 1, 1000),
        pool_seconds=env.seconds("RUMMY_POOL_SECONDS", 5, 0.01, 600),
        statement_seconds=env.seconds("RUMMY_STATEMENT_SECONDS", 10, 0.01, 3600),
        lock_seconds=env.seconds("RUMMY_LOCK_SECONDS", 5, 0.01, 600),
        prepared_statements=env.switch("RUMMY_PREPARED_STATEMENTS", default=True),
        bot_seconds=env.seconds("RUMMY_BOT_SECONDS", 1, 0, 20),
        idle_seconds=idle_seconds,
        solo_idle_seconds=env.seconds("RUMMY_SOLO_IDLE_SECONDS", solo_default, 1, 365 * _DAY),
        room_seconds=env.seconds("RUMMY_ROOM_SECONDS", _DAY, 1, 365 * _DAY),
        feed_seconds=env.seconds("RUMMY_FEED_SECONDS", 30 * _DAY, 1, 3650 * _DAY),
        pack_seconds=env.seconds("RUMMY_PACK_SECONDS", _DAY, 0, 3650 * _DAY),
        heartbeat_seconds=env.seconds("RUMMY_HEARTBEAT_SECONDS", 15, 0.1, 600),
        send_seconds=env.seconds("RUMMY_SEND_SECONDS", 30, 0.1, 3600),
        web_jobs=env.switch("RUMMY_WEB_JOBS", default=True),
        guests=env.switch("RUMMY_GUESTS", default=True),
        proxies=env.whole("RUMMY_PROXIES", 0, 0, 10),
        log_level=env.choice("RUMMY_LOG_LEVEL", "info", "error", "warning"),
        metrics_token=env.word("RUMMY_METRICS_TOKEN"),
        sentry_dsn=env.word("RUMMY_SENTRY_DSN"),
        rate_limit_url=env.redis("RUMMY_RATE_LIMIT_URL"),
        limits=limits if env.switch("RUMMY_RATE_LIMIT", default=True) else None,
    )


def _limits(env: Environment) -> Limits:
    def allowance(kind: str, token: str, address: str, app: str) -> Allowance:
        return Allowance(
            env.rates(f"RUMMY_{kind}_PER_TOKEN", token),
            env.rates(f"RUMMY_{kind}_PER_ADDRESS", address),
            env.rates(f"RUMMY_{kind}_PER_APP", app),
        )

    return Limits(
        requests=allowance("REQUESTS", "12000/minute", "30000/minute", "120000/minute"),
        guests=Allowance(
            (),
            env.rates("RUMMY_GUESTS_PER_ADDRESS", "200/minute,2000/hour"),
            env.rates("RUMMY_SIGN_INS_PER_APP", "30000/minute"),
        ),
        matches=allowance(
            "MATCHES", "120/minute,2000/hour", "600/minute,10000/hour", "12000/minute"
        ),
        analysis=allowance("ANALYSIS", "600/minute", "1200/minute", "6000/minute"),
        streams=allowance("STREAMS", "3000/minute", "12000/minute", "60000/minute"),
        metadata=allowance("METADATA", "500000/hour", "2000000/hour", "500000000/hour"),
        open_streams_token=env.whole("RUMMY_OPEN_STREAMS_PER_TOKEN", 100, 1, 10**6),
        open_streams_address=env.whole("RUMMY_OPEN_STREAMS_PER_ADDRESS", 1000, 1, 10**6),
        open_requests=env.whole("RUMMY_OPEN_REQUESTS", 8, 1, 10**6),
        live_matches=env.whole("RUMMY_LIVE_MATCHES_PER_PLAYER", 200, 1, 10**6),
        room_events=env.whole("RUMMY_ROOM_EVENTS", 500, 10, 10**6),
        room_events_player=env.whole("RUMMY_ROOM_EVENTS_PER_PLAYER", 50, 2, 10**6),
        open_streams_app=env.whole("RUMMY_OPEN_STREAMS_PER_APP", 1000, 1, 10**6),
    )


def _public_keys(env: Environment, name: str) -> tuple[str, ...]:
    keys = tuple(env.text(name).lower().replace(",", " ").split())
    if not all(re.fullmatch(r"[0-9a-f]{64}", key) for key in keys):
        raise SettingError(f"{name} must list public keys of 64 hex digits, as /v1/keys has them.")
    return keys


def _private_keys(env: Environment, name: str) -> tuple[bytes, ...]:
    return read_keys(name, text) if (text := env.text(name)) else ()


def read_keys(source: str, text: str) -> tuple[bytes, ...]:
    keys = text.replace(",", " ").split()
    if not (keys and all(re.fullmatch(r"[0-9a-fA-F]{64}", key) for key in keys)):
        raise SettingError(
            f"{source} must hold 64 hex digits, or several such keys with commas between; "
            "`openssl rand -hex 32` makes one."
        )
    return tuple(map(bytes.fromhex, keys))
