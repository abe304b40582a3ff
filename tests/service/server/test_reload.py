import signal
import time

import httpx
import psutil

from harness.site import eventually


def test_on_sighup_the_old_worker_serves_until_the_new_one_is_up(any_site):
    with any_site.serve() as server:
        [old] = server.workers
        server.process.send_signal(signal.SIGHUP)
        [new] = eventually(lambda: set(server.workers) - {old})

        # As slow a start as any. Left to gunicorn, the old worker stops accepting within a second.
        psutil.Process(new).suspend()
        until = time.monotonic() + 1.5
        while time.monotonic() < until:
            assert httpx.get(f"{server.url}/readyz", timeout=20).status_code == 200
        psutil.Process(new).resume()

        eventually(lambda: server.workers == [new], 90)
        assert httpx.get(f"{server.url}/readyz", timeout=20).status_code == 200
        server.process.terminate()
        assert server.process.wait(30) == 0
        assert "SIGKILL" not in server.log
