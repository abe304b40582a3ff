"""Which address a request came from. ProxyFix would pass on a port, or any text, as one."""

import logging
import re
from functools import lru_cache
from ipaddress import IPv6Address, IPv6Network, ip_address
from wsgiref.types import WSGIEnvironment

logger = logging.getLogger(__name__)

_WITH_PORT = re.compile(r"\[(.+)\](?::\d+)?|([\d.]+):\d+")


class Addresses:
    def __init__(self, proxies: int) -> None:
        self._proxies = proxies
        self._warned = False

    def of(self, environ: WSGIEnvironment) -> str:
        """Each proxy appends one entry, so any further left came from the client."""
        forwarded = environ.get("HTTP_X_FORWARDED_FOR")
        if forwarded and self._proxies:
            hops = forwarded.rsplit(",", self._proxies)
            if len(hops) >= self._proxies and (found := _normalised(hops[-self._proxies][:64])):
                return found
        elif forwarded and not self._warned:
            self._warned = True
            logger.warning(
                "X-Forwarded-For is ignored. If a proxy stands in front, set RUMMY_PROXIES, "
                "or all clients will share its address and its limits."
            )
        return _normalised(environ.get("REMOTE_ADDR", "")) or "local"


@lru_cache(4096)
def _normalised(text: str) -> str | None:
    """An IPv6 client holds a whole /64, so that counts as one address."""
    text = text.strip()
    if bare := _WITH_PORT.fullmatch(text):
        text = bare[1] or bare[2]
    try:
        address = ip_address(text)
    except ValueError:
        return None
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return str(address)
