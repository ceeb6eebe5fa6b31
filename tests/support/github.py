"""A local HTTPS server that answers in the shapes of GitHub's REST API, for the real `gh`."""

import json
import ssl
import subprocess
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, urlsplit

ISSUE = "/api/v3/repos/acme/shop/issues/7"


class GitHub(ThreadingHTTPServer):
    """Holds one issue. `faults` maps (listing, page) to the status and message to answer with."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.host = f"127.0.0.1:{self.server_port}"
        self.url = f"https://{self.host}/acme/shop/issues/7"
        self.issue = self.post("It crashes", title="Checkout fails", state="open", number=7)
        self.listings = {"/comments": [], "/timeline": []}
        self.faults = {}
        self.requests = []

    def post(self, body, **fields):
        usual = {"id": 1, "html_url": self.url, "user": {"login": "reporter"}, "body": body}
        return usual | {"created_at": "2099-01-01T00:00:00Z"} | fields

    def comment(self, body, **fields):
        comments = self.listings["/comments"]
        comments.append(self.post(body, id=100 + len(comments), **fields))
        self.listings["/timeline"].append(comments[-1] | {"event": "commented"})
        self.issue["comments"] = len(comments)

    def cross_reference(self, number, is_pull=True):
        url = f"https://{self.host}/acme/shop/{'pull' if is_pull else 'issues'}/{number}"
        source = self.post("See #7", title=f"Change {number}", html_url=url, state="closed")
        source |= {"pull_request": {"merged_at": "2099-01-02T00:00:00Z"}} if is_pull else {}
        event = {"event": "cross-referenced", "source": {"type": "issue", "issue": source}}
        self.listings["/timeline"].append(event)


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        github, address = self.server, urlsplit(self.path)
        github.requests.append(self.path)
        query = {name: int(value) for name, [value] in parse_qs(address.query).items()}
        listing, page = address.path.removeprefix(ISSUE), query.get("page", 1)
        if fault := github.faults.get((listing, page)):
            self._send(fault[0], {"message": fault[1], "status": str(fault[0])})
        elif not listing:
            self._send(200, github.issue)
        elif listing in github.listings:
            size, items = min(query.get("per_page", 30), 100), github.listings[listing]
            following = f"https://{github.host}{address.path}?per_page={size}&page={page + 1}"
            link = f'<{following}>; rel="next"' if page * size < len(items) else ""
            self._send(200, items[(page - 1) * size : page * size], link)
        else:
            self._send(404, {"message": "Not Found", "status": "404"})

    def _send(self, status, body, link=""):
        data = json.dumps(body).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json; charset=utf-8")
        self.send_header("Content-Length", str(len(data)))
        if link:
            self.send_header("Link", link)
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, *_):
        pass


@contextmanager
def serve_github(folder, monkeypatch):
    key, certificate = folder / "key.pem", folder / "certificate.pem"
    request = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2"
    names = ["-subj", "/CN=127.0.0.1", "-addext", "subjectAltName=IP:127.0.0.1"]
    files = ["-keyout", key, "-out", certificate]
    subprocess.run([*request.split(), *names, *files], check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    with GitHub() as github:
        github.socket = context.wrap_socket(github.socket, server_side=True)
        for name in ("GH_TOKEN", "GITHUB_TOKEN", "GITHUB_ENTERPRISE_TOKEN", "GH_CONFIG_DIR"):
            monkeypatch.delenv(name, raising=False)
        monkeypatch.setenv("GH_HOST", github.host)
        monkeypatch.setenv("GH_ENTERPRISE_TOKEN", "made-up")
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
        monkeypatch.setenv("GH_NO_UPDATE_NOTIFIER", "1")
        monkeypatch.setenv("GH_TELEMETRY", "false")
        threading.Thread(target=github.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield github
        finally:
            github.shutdown()
