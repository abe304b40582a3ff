"""Counts that several machines share through Redis. While it is away, each uses its own."""

import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import sha256

from limits.storage import RedisStorage
from redis import RedisError

from rummy_service.platform.concurrency.counts import Counts

logger = logging.getLogger(__name__)

_TIMEOUT_SECONDS = 0.25
_RETRY_SECONDS = 10


class RedisCounts:
    def __init__(self, url: str, own: Counts) -> None:
        self._redis = RedisStorage(
            url, socket_timeout=_TIMEOUT_SECONDS, socket_connect_timeout=_TIMEOUT_SECONDS
        )
        self._own = own
        self._retry_at = 0.0

    def add(self, key: object, seconds: int, amount: int = 1) -> int:
        if time.monotonic() >= self._retry_at:
            with self._noting_failure():
                return self._redis.incr(_name(key), seconds, amount)
        return self._own.add(key, seconds, amount)

    def read(self, key: object) -> tuple[int, float]:
        if time.monotonic() >= self._retry_at:
            with self._noting_failure():
                name = _name(key)
                return self._redis.get(name), self._redis.get_expiry(name) - time.time()
        return self._own.read(key)

    @contextmanager
    def _noting_failure(self) -> Iterator[None]:
        try:
            yield
        except RedisError as error:
            logger.warning("Redis failed, so this machine counts alone: %s", type(error).__name__)
            self._retry_at = time.monotonic() + _RETRY_SECONDS


def _name(key: object) -> str:
    """A hash, since a key may hold a token."""
    return f"rummy/{sha256(repr(key).encode()).hexdigest()[:32]}"
