"""A webhook receiver on a local port, which can be told to fail or to hang."""

import json
import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

from standardwebhooks import Webhook, WebhookVerificationError

HANG, DRIP = "hang", "drip"


class Call(NamedTuple):
    at: float
    path: str
    headers: dict
    body: bytes
    answer: object
    port: int
    """The sender's, which tells its connections apart."""

    @property
    def item(self):
        return json.loads(self.body)

    def is_signed_with(self, secret):
        with suppress(WebhookVerificationError):
            return bool(Webhook(secret).verify(self.body, self.headers))
        return False


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def do_POST(self):
        receiver, answer = self.server, self.server.answer
        answer = answer() if callable(answer) else answer
        length = int(self.headers.get("Content-Length", 0))
        body = self.rfile.read(length)
        if len(body) < length:
            raise ConnectionError("the sender was killed")
        headers = {name.lower(): value for name, value in self.headers.items()}
        port = self.client_address[1]
        receiver.calls.append(Call(time.time(), self.path, headers, body, answer, port))
        if answer == HANG:
            receiver.closed.wait()
        elif answer == DRIP:
            self.wfile.write(b"HTTP/1.1 200 OK\r\nX-Slow: ")
            while not receiver.closed.wait(0.5):
                self.wfile.write(b".")
        else:
            head = f"HTTP/1.1 {answer} Status\r\nLocation: /elsewhere\r\nContent-Length: 2\r\n"
            head += f"Retry-After: {receiver.retry_after}\r\n" if receiver.retry_after else ""
            self.wfile.write(f"{head}\r\nok".encode())

    def handle(self):
        with suppress(OSError):
            super().handle()

    def log_message(self, *_):
        pass


class Receiver(ThreadingHTTPServer):
    """It serves inside a `with` block. `answer` is a status, `HANG`, `DRIP`, or gives one."""

    request_queue_size = 256
    retry_after = None

    def __init__(self, answer=200, tls=None):
        super().__init__(("127.0.0.1", 0), _Handler)
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_side=True)
        self.url = f"{'https' if tls else 'http'}://127.0.0.1:{self.server_port}/hook"
        self.answer, self.calls, self.closed = answer, [], threading.Event()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closed.set()
        self.shutdown()
        self.server_close()

    def acknowledged(self):
        """Each item that was answered with a 200, by its id."""
        return {c.headers["webhook-id"]: c.item for c in list(self.calls) if c.answer == 200}
