"""A stand-in on loopback for the puzzle service. The real one is never asked."""

import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

DATE = "2025-06-12"


def puzzle_json(date=DATE, **changes):
    words = ["FERIAL", "LOCKDOWN"]
    day = {"sides": ["ROK", "EDN", "LCI", "WFA"], "dictionary": words, "ourSolution": words}
    return json.dumps({**day, "par": 4, "printDate": date, **changes}, indent=3).encode()


class StandIn(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append((self.path, self.headers["User-Agent"]))
        status, body = self.server.reply or (200, puzzle_json(self.path[1:11]))
        if status is None:
            self.server.done.wait()
            return
        self.send_response(status)
        if status == 302:  # Once, to the same address, and with a body that never ends.
            self.server.reply = None
            self.send_header("Location", self.path)
        self.end_headers()
        self.wfile.write(body)
        if status == 302:
            self.server.done.wait()

    def log_message(self, *_):
        pass


@contextmanager
def standing_in():
    with ThreadingHTTPServer(("127.0.0.1", 0), StandIn) as server:
        server.asked, server.reply, server.done = [], None, threading.Event()
        address = f"http://127.0.0.1:{server.server_port}/"
        server.environment = {"WORDWALK_NYT_URL": address, "no_proxy": "127.0.0.1"}
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.done.set()
        server.shutdown()
