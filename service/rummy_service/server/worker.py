"""Gunicorn's gevent worker, with the background loops, a prompt exit and errors in our own form."""

import gc
import json
import socket
from contextlib import suppress
from typing import Any

import gevent
from gevent.event import Event
from gunicorn.http.errors import ParseException
from gunicorn.workers.ggevent import GeventWorker

from rummy_service.platform.errors import (
    BAD_HEADER,
    LONG_HEADERS,
    LONG_LINE,
    NOT_HTTP,
    problem_json,
)
from rummy_service.platform.telemetry import logs
from rummy_service.server import handover

_MOST_UNSENT = 16_384
"""Left alone, the kernel takes megabytes for a client that reads nothing, and we make them all."""


class Worker(GeventWorker):
    _replaced = False

    def init_signals(self) -> None:
        self._told_to_exit = Event()
        super().init_signals()

    def handle_exit(self, sig: int, frame: Any) -> None:
        if handover.is_under_way():
            self._replaced = True
        else:
            super().handle_exit(sig, frame)
        # A signal's handler must not switch to another greenlet.
        gevent.spawn(self._told_to_exit.set)

    def _log_exception(self, context: object, kind: Any, error: Any, frames: Any) -> None:
        """gevent would print the exception's words, and the greenlet's arguments."""
        self.log.error("a greenlet failed", exc_info=(kind, error, frames))

    def run(self) -> None:
        # Only now has gevent patched the standard library.
        from rummy_service.server.background import Background

        gevent.get_hub().print_exception = self._log_exception  # type: ignore[method-assign, assignment]
        self._keep_alives: dict[Any, gevent.Timeout] = {}
        service = self.wsgi.extensions["rummy"]  # type: ignore[attr-defined]
        background = Background(service)
        background.start()
        # A full collection would otherwise walk every module's objects while requests wait.
        gc.freeze()
        # Requests leave almost no cycles, and each needless look for them stops every table.
        gc.set_threshold(5000)
        gevent.spawn(self._wind_down, service.hub.close)
        handover.worker_is_up(self.age)
        super().run()
        background.stop()
        logs.buffer.flush()

    def _wind_down(self, end_streams: Any) -> None:
        """Left alone, streams and idle connections would last for the whole grace period."""
        from rummy_service.platform.concurrency.pacing import until_tick

        # Gunicorn also ends a worker with no signal, as after `--max-requests`.
        while self.alive and not self._told_to_exit.wait(until_tick(1)):
            pass
        while self.alive and (not self._replaced or handover.is_under_way()):
            gevent.sleep(0.1)
        self.alive = False
        # The machine is not stopping, so /readyz must not say so to a connection that is new.
        while self._replaced and any(listener.fileno() >= 0 for listener in self.sockets):
            gevent.sleep(0.1)
        end_streams()
        while True:
            gevent.sleep(0.5)
            for waiting, timeout in list(self._keep_alives.items()):
                if timeout.pending:
                    waiting.kill(timeout)

    def timeout_ctx(self) -> gevent.Timeout:  # type: ignore[override]
        """Gunicorn waits for each connection's next request under one of these."""
        timeout = gevent.Timeout(self.cfg.keepalive, False)  # type: ignore[arg-type]
        self._keep_alives[gevent.getcurrent()] = timeout
        return timeout

    def handle(self, listener: Any, client: Any, addr: Any) -> None:
        # Not every system has the option, and a Unix socket does not.
        with suppress(AttributeError, OSError):
            client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NOTSENT_LOWAT, _MOST_UNSENT)
        try:
            super().handle(listener, client, addr)
        finally:
            self._keep_alives.pop(gevent.getcurrent(), None)

    def handle_request(self, listener_name: Any, req: Any, sock: Any, addr: Any) -> bool:
        """Neither a body that stops coming nor an answer that is not read is waited for long."""
        settings = self.wsgi.extensions["rummy"].settings  # type: ignore[attr-defined]
        # A GET's body is never read, and only a GET's answer can outgrow the socket's buffer.
        sock.settimeout(
            settings.send_seconds if req.method == "GET" else self.cfg.keepalive or None
        )
        try:
            return super().handle_request(listener_name, req, sock, addr)
        except TimeoutError:
            # This is how gunicorn is told to close a connection, and it logs no error.
            raise StopIteration from None
        finally:
            sock.settimeout(None)

    def handle_error(self, req: Any, client: socket.socket, addr: Any, exc: BaseException) -> None:
        """Gunicorn would answer in HTML, and log the request's line with any key in it."""
        if not isinstance(exc, ParseException):
            self.log.error("a connection failed: %s", type(exc).__name__)
            return
        refusal = _UNREADABLE.get(type(exc).__name__, NOT_HTTP)()
        body = json.dumps(problem_json(refusal.error_code, refusal.detail))
        with suppress(OSError):
            client.sendall(
                "HTTP/1.1 400 Bad Request\r\nConnection: close\r\n"
                "Content-Type: application/problem+json\r\nAccess-Control-Allow-Origin: *\r\n"
                f"Content-Length: {len(body)}\r\n\r\n{body}".encode()
            )


_UNREADABLE = {
    "LimitRequestLine": LONG_LINE,
    "LimitRequestHeaders": LONG_HEADERS,
    "InvalidHeader": BAD_HEADER,
}
