"""When a webhook is tried again. Each delay runs from the start of the attempt before."""

import random

TIMEOUT_SECONDS = 10
LEASE_MS = (TIMEOUT_SECONDS + 2) * 1000
"""If an attempt's process dies, the delivery falls due again after this long."""

_EAGER_MS = 60_000
_LONGEST_EAGER_DELAY_MS = 10_000
LONGEST_DELAY_MS = 3_600_000
_GIVE_UP_MS = 3 * 24 * 3_600_000


def retry_delay(attempts: int, age_ms: int) -> int | None:
    """After a failed attempt that began `age_ms` after the first. None once it is time to stop."""
    if age_ms >= _GIVE_UP_MS:
        return None
    if age_ms < _EAGER_MS:
        delay = min(1000 * 2**attempts, _LONGEST_EAGER_DELAY_MS)
    else:
        delay = min(age_ms // 2, LONGEST_DELAY_MS)
    # Jitter, so that what failed together does not come back together.
    return int(delay * random.uniform(0.8, 1))
