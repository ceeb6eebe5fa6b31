"""The real dashboard in a process of its own, and the Chromium on PATH."""

import json
import shutil
import subprocess
from contextlib import contextmanager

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
