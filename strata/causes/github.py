"""An issue, its comments and its pull requests, read from GitHub's REST API through `gh`."""

import json
import os
import re
import subprocess
from typing import NamedTuple

from strata.errors import StrataError
from strata.record import Json
from strata.secrets import mask
from strata.text import shorten, visible

TIMEOUT = 120  # seconds for one listing, all its pages included
_URL = re.compile(
    r"(?:https?://)?(?:www\.)?(?P<host>[a-z0-9][a-z0-9.-]*(?::\d{1,5})?)"
    r"/(?P<repository>\w[\w.-]*/(?!\.\.?/)[\w.-]+)/(?P<type>issues|pull)/(?P<number>[1-9]\d{0,9})"
    r"(?:[/?#]\S*)?",
    re.IGNORECASE | re.ASCII,
)
# What gh says, and what that means. The first match wins: a rate limit may also be a 403.
_REFUSALS = (
    (r"rate limit|HTTP 429", "rate_limited",
     "GitHub's rate limit was reached. Wait for it to reset (`gh api rate_limit` says when)."),
    (r"gh auth login|HTTP 401", "gh_not_logged_in",
     "gh is not logged in to {host}. Run `gh auth login --hostname {host}`."),
    (r"HTTP 410", "issue_deleted",
     "{url} was deleted, or its repository has turned issues off."),
    (r"SAML|\bSSO\b|single sign-on", "gh_needs_sso",
     "The organization requires single sign-on, and gh's token is not authorized for it. "
     "Run `gh auth refresh --hostname {host}`, or authorize the token in GitHub's settings."),
    (r"HTTP 403", "gh_forbidden",
     "GitHub refused access to {url}, and said: {said}. "
     "Check the token's permissions with `gh auth status`."),
    (r"HTTP 404", "issue_not_found",
     "{url} does not exist, or is private to an account other than gh's. "
     "Check the URL and `gh auth status`."),
)  # fmt: skip


class IssueAddress(NamedTuple):
    """The checked parts of a URL, which are all that ever reaches gh's command line."""

    host: str
    repository: str
    number: int
    is_pull: bool = False

    @property
    def url(self) -> str:
        return f"https://{self.host}/{self.repository}/issues/{self.number}"


class Thread(NamedTuple):
    issue: Json
    comments: list[Json]
    timeline: list[Json]


def parse_address(url: str) -> IssueAddress | None:
    match = _URL.fullmatch(url.strip())
    if not match:
        return None
    host, repository = match["host"].lower(), match["repository"].lower()
    return IssueAddress(host, repository, int(match["number"]), match["type"].lower() == "pull")


def fetch_thread(address: IssueAddress) -> Thread:
    """Read everything or raise, so that no caller can record half an issue."""
    if address.is_pull:
        raise _pull_request(address)
    [issue] = _request(address, "", "--jq", ".")
    if "pull_request" in issue:  # GitHub serves a pull request under /issues/ too
        raise _pull_request(address)
    # Old and new gh join pages differently, but both print one item a line under --jq.
    comments, timeline = (
        _request(address, f"/{listing}?per_page=100", "--paginate", "--jq", ".[]")
        for listing in ("comments", "timeline")
    )
    return Thread(issue, comments, timeline)


def _pull_request(address: IssueAddress) -> StrataError:
    return StrataError(
        "not_an_issue",
        f"Number {address.number} of {address.repository} is a pull request. Give the URL of the "
        "issue that it fixes, or record its commits with `strata gather --repo DIR`.",
    )


def _request(address: IssueAddress, suffix: str, *options: str) -> list[Json]:
    endpoint = f"repos/{address.repository}/issues/{address.number}{suffix}"
    printed = _run_gh(address, ["gh", "api", endpoint, *options])
    try:
        items = [json.loads(line) for line in printed.splitlines() if line.strip()]
    except (ValueError, RecursionError):
        items = [None]
    if not all(isinstance(item, dict) for item in items) or not (suffix or len(items) == 1):
        raise _failed(f"the answer to {endpoint} is not what GitHub documents")
    return items


def _run_gh(address: IssueAddress, argv: list[str]) -> bytes:
    _require_known_host(address.host)
    # GH_HOST takes a port, which --hostname refuses.
    quiet = {"GH_HOST": address.host, "GH_PROMPT_DISABLED": "1", "GH_NO_UPDATE_NOTIFIER": "1"}
    decorating = ("GH_FORCE_TTY", "CLICOLOR_FORCE", "GH_DEBUG", "DEBUG")
    environment = {name: value for name, value in os.environ.items() if name not in decorating}
    try:
        done = subprocess.run(
            argv,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            env=environment | quiet,
            timeout=TIMEOUT,
        )
    except FileNotFoundError:
        raise StrataError(
            "gh_missing",
            "gh is not installed. Get it from https://cli.github.com, then run `gh auth login`.",
        ) from None
    except subprocess.TimeoutExpired:
        raise _failed(f"{address.host} did not answer within {TIMEOUT} seconds") from None
    if done.returncode:
        raise _refusal(address, done.stderr.decode(errors="replace"))
    return done.stdout


def _require_known_host(host: str) -> None:
    """gh sends GH_ENTERPRISE_TOKEN to any host that it is given, and a URL may be a stranger's."""
    has_token = os.environ.get("GH_ENTERPRISE_TOKEN") or os.environ.get("GITHUB_ENTERPRISE_TOKEN")
    if has_token and host not in ("github.com", os.environ.get("GH_HOST", "").lower()):
        raise StrataError(
            "unknown_host",
            f"Your enterprise token would be sent to {host}, which is not GH_HOST. "
            f"If that is your GitHub server, set GH_HOST={host}.",
        )


def _refusal(address: IssueAddress, said: str) -> StrataError:
    quoted = visible(shorten(mask(" ".join(said.split())), 300))
    for pattern, code, message in _REFUSALS:
        if re.search(pattern, said, re.IGNORECASE):
            advice = message.format(host=address.host, url=address.url, said=quoted)
            return StrataError(code, f"{advice} Nothing was recorded.")
    return _failed(quoted)


def _failed(cause: str) -> StrataError:
    return StrataError(
        "gh_failed", f"gh failed: {cause}. Nothing was recorded. Check `gh auth status` and retry."
    )
