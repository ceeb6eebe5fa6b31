"""The real dashboard in a process of its own, and the Chromium on PATH."""

import json
import re
import shutil
import subprocess
from contextlib import contextmanager
from html import unescape

from strata.ledger import Ledger
from strata_cli.dashboard.server import listen
from tests.conftest import BIN

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")


@contextmanager
def dashboard(cwd=None):
    """Yield the address of the first page."""
    command = [BIN / "strata", "dashboard", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=cwd) as server:
        try:
            yield json.loads(server.stdout.readline())["url"]
        finally:
            server.terminate()


def at(url, path, query=""):
    """Return the address of another page of the same run."""
    return url.replace("/?", f"{path}?") + (f"&{query}" if query else "")


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM)
        try:
            yield browser
        finally:
            browser.close()


class Site:
    """The server's application, with its locks, asked without a socket."""

    def __init__(self):
        server, url = listen(Ledger())
        self.address = server.socket.getsockname()
        server.server_close()
        self.app, self.token = server.app, url.partition("token=")[2]
        self.base = f"http://127.0.0.1:{server.port}"

    def ask(self, path, method="GET", headers=None, **query):
        options = {"base_url": self.base, "method": method, "headers": headers}
        query = None if "?" in path else {"token": self.token} | query
        return self.app.test_client().open(path, query_string=query, buffered=True, **options)

    def text(self, path, **query):
        answer = self.ask(path, **query)
        assert answer.status_code == 200, answer.text
        return answer.text

    def listed(self, **query):
        rows = self.text("/", **query).partition('id="decisions"')[2]
        return re.findall(r'class="command"[^>]*>([^<]*)', rows)

    def words(self, path, **query):
        """Return a page's text without its markup."""
        return " ".join(unescape(re.sub(r"<[^>]*>", "", self.text(path, **query))).split())

    def totals(self, path, **query):
        """Return the total that each list on a page states, by what it lists."""
        pagers = r'aria-label="Pages of ([^"]+)".*?data-total="(\d+)"'
        return {noun: int(n) for noun, n in re.findall(pagers, self.text(path, **query), re.DOTALL)}
