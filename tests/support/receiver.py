"""A real receiver of webhooks, which verifies each and answers as it is told."""

from base64 import b64encode
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread

from standardwebhooks import Webhook

SECRET = "whsec_" + b64encode(b"known to the tests and nobody else").decode()


class Receiver(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.answer, self.received, self.closing = 204, [], Event()
        url = f"http://127.0.0.1:{self.server_port}/hook"
        self.settings = {"WHIST_WEBHOOK_URL": url, "WHIST_WEBHOOK_SECRET": SECRET}
        Thread(target=self.serve_forever, args=[0.01]).start()

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()

    def take(self):
        """The type and data of each that has come since the last call."""
        taken, self.received = self.received, []
        return sorted(((hook["type"], hook["data"]) for hook in taken), key=lambda pair: pair[0])


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body, answer = self.rfile.read(int(self.headers["Content-Length"])), self.server.answer
        hook = Webhook(SECRET).verify(body, dict(self.headers))
        about = {"id": self.headers["webhook-id"], "path": self.path, "headers": self.headers}
        self.server.received.append(hook | about | {"body": body})
        if answer == "hang":
            self.server.closing.wait(60)
            return
        self.send_response(200 if answer == "endless" else answer)
        self.send_header("Location", "/elsewhere")
        if answer == 429:
            self.send_header("Retry-After", "600")
        self.end_headers()
        with suppress(OSError):
            while answer == "endless" and not self.server.closing.wait(0.01):
                self.wfile.write(b"x" * 1000)

    def log_message(self, *_):
        pass
