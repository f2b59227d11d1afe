"""How long a warm `wordwalk serve` takes to reply, over a real connection."""

import json
import statistics
import subprocess
import time
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from urllib.parse import urlencode, urlsplit

from measure import SCRIPTS


class Server:
    def __init__(self, address):
        self.host = urlsplit(address).netloc

    def ask(self, route, fields):
        with self.busy(route, fields) as connection:
            return json.load(connection.getresponse())

    @contextmanager
    def busy(self, route, fields):
        with closing(HTTPConnection(self.host)) as connection:
            headers = {"Content-Type": "application/x-www-form-urlencoded"}
            connection.request("POST", f"/api/{route}", urlencode(fields), headers)
            yield connection

    def milliseconds(self, route, fields):
        def once():
            started = time.perf_counter()
            self.ask(route, fields)
            return 1000 * (time.perf_counter() - started)

        return statistics.median(once() for _ in range(41))


@contextmanager
def serving():
    argv = [SCRIPTS / "wordwalk", "serve", "--port", "0", "--no-browser"]
    with subprocess.Popen(argv, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        try:
            yield Server(process.stdout.readline().decode())
        finally:
            process.kill()
