"""Servers on loopback: a scripted stand-in for vLLM, and the real `transformers serve`."""

import json
import sys
import threading
import time
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from ipg_env.evaluation.serving import free_port, served

SMALL_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"


class Loopback(ThreadingHTTPServer):
    """`handle(method, path, headers, body)` returns a status, a JSON value and further headers."""

    daemon_threads = True
    request_queue_size = 256

    def __init__(self, port=0):
        super().__init__(("127.0.0.1", port), _Handler)
        self.address = f"http://127.0.0.1:{self.server_port}"

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def handle_error(self, *_):
        if not isinstance(sys.exception(), ConnectionError):  # a client that a test has killed
            super().handle_error(*_)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        status, value, headers = self.server.handle(self.command, self.path, self.headers, body)
        data = json.dumps(value).encode()
        self.send_response(status)
        for name, header in {
            "Content-Type": "application/json",
            "Content-Length": len(data),
            **headers,
        }.items():
            self.send_header(name, str(header))
        self.end_headers()
        self.wfile.write(data)

    do_POST = do_PUT = do_GET

    def log_message(self, *_):
        pass


class StandIn(Loopback):
    """`script(request)` returns the reply's text, the fields of its message, or an HTTP status."""

    def __init__(self, port=0, model="m"):
        super().__init__(port)
        self.url = f"{self.address}/v1"
        self.model = model
        self.key = None
        self.requests = []
        self.script = lambda request: r"\boxed{1}"

    @property
    def flags(self):
        return ["--base-url", self.url, "--model", self.model]

    def handle(self, method, path, headers, body):
        if self.key and headers["Authorization"] != f"Bearer {self.key}":
            return 401, {"error": {"message": f"bad key {headers['Authorization']}"}}, {}
        if method == "GET":
            return 200, {"data": [{"id": self.model}]}, {}
        request = json.loads(body)
        if request["model"] != self.model:
            return (
                404,
                {"error": {"message": f"The model `{request['model']}` does not exist."}},
                {},
            )
        self.requests.append(request)
        reply = self.script(request)
        if isinstance(reply, int):
            return (
                reply,
                {"error": {"message": f"scripted, for {headers['Authorization']}"}},
                {"Retry-After-Ms": 1},
            )
        message = {"content": reply} if isinstance(reply, str) else dict(reply)
        choice = {
            "index": 0,
            "finish_reason": message.pop("finish_reason", "stop"),
            "message": message,
        }
        return (
            200,
            {"choices": [choice], "usage": {"prompt_tokens": 10, "completion_tokens": 5}},
            {},
        )


@contextmanager
def transformers_serve(folder):
    port = free_port()
    program = Path(sys.executable).with_name("transformers")
    command = [
        str(program),
        "serve",
        SMALL_MODEL,
        "--host",
        "127.0.0.1",
        "--port",
        str(port),
        "--device",
        "cpu",
    ]
    with served(command, port, folder / "server.log"):
        yield f"http://127.0.0.1:{port}/v1"


def wait_until(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
