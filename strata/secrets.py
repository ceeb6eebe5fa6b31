"""Recognise secrets, so that they never reach the ledger.

Compiling every pattern would cost a hook milliseconds, so each has clues: it is compiled and tried
only on text that holds one of them.
"""

import re
from collections.abc import Iterator

_START = r"(?<![A-Za-z0-9])"
_NAMED = "password passwd passphrase pwd secret token apikey api_key api-key access_key private_key"
_NAME = rf"(?:{_NAMED.replace(' ', '|')}|secret_key|_pass)"
_VALUE = r"""(?P<secret>(?<=")[^"\n]{1,500}|(?<=')[^'\n]{1,500}|[^\s"'&;,|<>()\\]{1,500})"""

# kind, clues in lower case, pattern. A group named `secret` is the only part that is masked.
_CERTAIN = (
    (
        "private key",
        ("private key",),
        r"-----BEGIN [A-Z0-9 ]{0,30}PRIVATE KEY(?: BLOCK)?-----(?=(?:\s|\\n)*[A-Za-z0-9+/]{4})"
        r"(?s:.*?)(?:-----END [A-Z0-9 ]{0,40}-----|\Z)",
    ),
    ("GitHub token", ("ghp_", "gho_", "ghu_", "ghs_", "ghr_"), r"gh[pousr]_[A-Za-z0-9]{30,}"),
    ("GitHub token", ("github_pat_",), r"github_pat_\w{30,}"),
    ("GitLab token", ("glpat-",), r"glpat-[\w-]{20,}"),
    ("AWS key", ("akia", "asia"), _START + r"A[KS]IA[A-Z0-9]{16}\b"),
    ("API key", ("sk-",), r"(?<![\w-])sk-(?=[\w-]{0,200}[A-Za-z0-9]{16})[\w-]{20,}"),
    ("Stripe key", ("k_live_", "k_test_"), _START + r"[sr]k_(?:live|test)_[A-Za-z0-9]{16,}"),
    ("webhook secret", ("whsec_",), r"whsec_[A-Za-z0-9+/=]{24,}"),
    ("Slack token", ("xox", "xapp-"), r"(?:xox[abeprs]|xapp)-[A-Za-z0-9-]{10,}"),
    ("Slack webhook", ("hooks.slack.com",), r"hooks\.slack\.com/services/(?P<secret>[\w/]{30,})"),
    ("Discord webhook", ("/api/webhooks/",), r"/api/webhooks/\d+/(?P<secret>[\w-]{40,})"),
    ("Google key", ("aiza", "ya29.", "gocspx-"), r"(?:AIza|ya29\.|GOCSPX-)[\w-]{28,}"),
    ("npm token", ("npm_",), r"npm_[A-Za-z0-9]{36,}"),
    ("PyPI token", ("pypi-ag",), r"pypi-Ag[\w-]{30,}"),
    ("Hugging Face token", ("hf_",), _START + r"hf_[A-Za-z0-9]{30,}"),
    ("SendGrid key", ("sg.",), _START + r"SG\.[\w-]{20,30}\.[\w-]{30,}"),
    ("cloud token", ("dop_v1_", "shpat_", "sbp_"), r"(?:dop_v1|shpat|sbp)_[a-f0-9]{32,}"),
    ("Vault token", ("hvs.", "dckr_pat_"), r"(?:hvs\.|dckr_pat_)[\w-]{24,}"),
    ("age key", ("age-secret-key-",), r"AGE-SECRET-KEY-1[A-Z0-9]{50,}"),
    ("Azure key", ("accountkey=",), r"AccountKey=(?P<secret>[A-Za-z0-9+/=]{40,})"),
    ("web token", ("eyj",), r"(?<![\w-])eyJ[\w-]{8,}\.eyJ[\w-]{8,}\.[\w-]{8,}"),
)
# Places where a secret goes. Prose and code put other things there too.
_BY_PLACE = (
    ("password", ("@",), r"://[^\s/:@]{0,100}:(?P<secret>[^\s/]{1,200})@"),
    (
        "authorization header",
        ("bearer ", "authorization"),
        r"(?i)(?:authorization[\"']?:\s{0,3}[\"']?(?:basic|token)|bearer) "
        r"(?P<secret>[\w.~+/=-]{8,})",
    ),
    (
        "password or key",
        (*_NAMED.split(), "_pass"),
        rf"""(?i)(?:{_NAME}\\?["']?[ ]{{0,3}}[=:][ ]{{0,3}}|--[a-z-]{{0,20}}{_NAME}[ ]|"""
        rf"""{_NAME}[ ]is[ ](?=\S{{0,40}}\d))\\?["']?{_VALUE}""",
    ),
    ("password", ("curl",), r"\s(?:-u ?|--user[ =])[\"']?[^\s:]{1,100}:(?P<secret>[^\s\"']+)"),
    ("password", ("mysql", "mariadb"), rf"\b(?:mysql|mariadb)[^\n|;&]{{0,200}}? -p[\"']?{_VALUE}"),
    (
        "password",
        ("sshpass", "login", "redis-cli"),
        rf"\b(?:(?:sshpass|login)\b[^\n|;&]{{0,200}}? -p|redis-cli[^\n|;&]{{0,200}}? -a) "
        rf"[\"']?{_VALUE}",
    ),
    ("password", ("password '", "identified by"), rf"(?i)(?:password|identified by) '{_VALUE}"),
)
_CLUES = {clue for _, clues, _ in _CERTAIN + _BY_PLACE for clue in clues}
_PLACEHOLDERS = ("example", "xxxx", "your", "changeme", "placeholder", "redacted", "...", "***")


def _matches(
    text: str, shapes: tuple[tuple[str, tuple[str, ...], str], ...]
) -> Iterator[tuple[str, int, int]]:
    lowered = text.lower()
    present = {clue for clue in _CLUES if clue in lowered}
    for kind, clues, pattern in shapes:
        if not present.isdisjoint(clues):
            for match in re.finditer(pattern, text):
                start, end = match.span(match.lastgroup or 0)
                if text[start] not in "$<{[`":  # a reference or a mask, not a value
                    yield kind, start, end


def _looks_real(value: str) -> bool:
    """Tell `hunter2hunter2` from `required`, `your-key-here` and `settings.API_KEY_2`."""
    if len(value) < 6 or any(word in value.lower() for word in _PLACEHOLDERS):
        return False
    is_code = re.fullmatch(r"[A-Za-z_]+(?:\.\w+)+|[A-Z]+(?:_[A-Z0-9]+)+|[~.]?/.*", value)
    has_letter = any(map(str.isalpha, value))
    return has_letter and not is_code and " " not in value and bool(re.search(r"[\d!#%^]", value))


def find_secret(text: str) -> str | None:
    """Return the kind of a secret in `text`, where there is good reason to think it is one."""
    for kind, _, _ in _matches(text, _CERTAIN):
        return kind
    for kind, start, end in _matches(text, _BY_PLACE):
        if _looks_real(text[start:end]):
            return kind
    return None


def mask(text: str) -> str:
    """Hide whatever may be a secret. This errs towards hiding, since nothing is refused for it."""
    pieces, done = [], 0
    for kind, start, end in sorted(_matches(text, _CERTAIN + _BY_PLACE), key=lambda m: m[1]):
        if start >= done:
            pieces += [text[done:start], f"[masked {kind}]"]
        done = max(done, end)
    return "".join([*pieces, text[done:]])
