"""The patterns of secrets, and of the places in a text where one goes.

Compiling every pattern would cost a hook milliseconds, so each has clues: it is compiled and tried
only on text that holds one of them.
"""

_START = r"(?<![A-Za-z0-9])"
_NAMED = "password passwd passphrase pwd secret token apikey api_key api-key access_key private_key"
SECRET_NAME = rf"(?:{_NAMED.replace(' ', '|')}|secret_key|_pass)"
_VALUE = r"""(?P<secret>(?<=")[^"\n]{1,500}|(?<=')[^'\n]{1,500}|[^\s"'&;,|<>()\\]{1,500})"""
_QUOTED = r"""\\?["'](?P<secret>(?<=")[^"\n]{1,500}?(?=\\?")|(?<=')[^'\n]{1,500}?(?=\\?'))"""
ANY_QUOTED = r"""\\?["'][^"'\n]{0,100}["']"""

# kind, clues in lower case, pattern. A group named `secret` is the only part that is masked.
CERTAIN = (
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
    ("Telegram token", (":aa",), r"\d{8,12}:(?P<secret>AA[\w-]{30,})"),
    ("web token", ("eyj",), r"(?<![\w-])eyJ[\w-]{8,}\.eyJ[\w-]{8,}\.[\w-]{8,}"),
)
# Places where a secret goes. Prose and code put other things there too.
BY_PLACE = (
    # A user's name may hold an `@`, and a password a `/`. A port and a path are no password.
    (
        "password",
        ("@",),
        r"""://[^\s/:"']{0,100}:(?!\d{1,5}(?:/|\?|$)|/)(?P<secret>[^\s"']{1,200}?)@"""
        r"""(?![^\s/"'?,]{0,200}@)""",
    ),
    (
        "authorization header",
        ("bearer ", "authorization"),
        r"(?i)(?:authorization[\"']?:\s{0,3}[\"']?(?:basic|token)|bearer) "
        r"(?P<secret>[\w.~+/=-]{8,})",
    ),
    (
        "password or key",
        (*_NAMED.split(), "_pass"),
        rf"""(?i)(?:--[a-z-]{{0,20}}{SECRET_NAME}[ ](?!-)|{SECRET_NAME}[ ]is[ ](?=\S{{0,40}}\d))"""
        rf"""\\?["']?{_VALUE}""",
    ),
    (
        "password",
        ("curl",),
        r"\s(?:-[fsSLkiv]{0,5}u ?|--user[ =])[\"']?[^\s:]{1,100}:(?!%)(?P<secret>[^\s\"']+)",
    ),
    ("password", ("mysql", "mariadb"), rf"\b(?:mysql|mariadb)[^\n|;&]{{0,200}}? -p[\"']?{_VALUE}"),
    (
        "password",
        ("sshpass", "login", "redis-cli"),
        rf"\b(?:(?:sshpass|login)\b[^\n|;&]{{0,200}}? -p|redis-cli[^\n|;&]{{0,200}}? -a) "
        rf"[\"']?{_VALUE}",
    ),
    (
        "password",
        ("password", "identified", "secret"),
        r"(?i)(?:password|identified(?: with \w{1,40})? by|with secret) ?\(?[NE]?"
        rf"(?=\\?'|\\\"){_QUOTED}",
    ),
)
# Likewise, but too doubtful for a memory to be refused over them.
BY_CONTEXT = (
    (
        "token",
        ("@",),
        r"(?:https?|git|wss?|nats)://(?P<secret>[\w.~%+=-]{12,}|(?=\w*\d)\w{6,})"
        r":?(?:x-oauth-basic)?@",
    ),
    ("password", (",p=",), r"""\b[hu]=[^\s,]{1,200},p=(?P<secret>[^\s,"']{1,200})"""),
    (
        "password",
        ("ftp",),
        r"""(?:["'\n;]|\\n) ?(?:user [\w.@-]{1,99}|quote PASS) (?P<secret>[^\s"'\\;]{3,200})"""
        r"""(?=[\n;"']|\\n)""",
    ),
    ("password", ("@tcp(", "@unix("), r"""\b\w{1,60}:(?P<secret>[^\s"']{1,200})@(?:tcp|unix)\("""),
    ("password", ("jdbc:oracle",), r"jdbc:oracle:\w{1,9}:\w{1,99}/(?P<secret>\S{1,200})@"),
    ("password", ("identified by",), r"""(?i)identified by "?(?P<secret>[^\s"';\\]{3,200})"""),
    ("key", ("pragma", "secret '"), rf"(?:(?i:pragma (?:re)?key) ?= ?|[(,] ?SECRET ){_QUOTED}"),
    ("password", ("machine ",), r"\blogin \S{1,100}(?:\s|\\n)+password (?P<secret>[^\s\"'\\]+)"),
    (
        "password",
        ("pgpass",),
        r"""(?:\*|\d{2,5})(?::[\w*.-]{1,99}){2}:(?P<secret>[^\s"']{1,200})""",
    ),
    (
        "password",
        ("</",),
        rf"(?i)<(?:\w{{1,9}}:)?\w{{0,20}}{SECRET_NAME}>(?P<secret>[^<\n]{{3,500}})</",
    ),
    ("password", ("%5d=",), rf"(?i){SECRET_NAME}%5D={_VALUE}"),
    ("password", ("auth ",), r"""(?:["'\n]|\\n)AUTH (?P<secret>[^\n"'\\]{3,200})(?:\\r|\\n|\n)"""),
    ("stream key", ("rtmp",), r"rtmps?://[^\s/]{1,200}/\w{1,40}/(?P<secret>[\w-]{16,200})"),
    ("secret", ("stringdata",), r"""stringData\\?["']?: ?\{(?P<secret>[^{}]{1,2000})\}"""),
    ("password", ("password for",), rf"(?i)password for \S{{1,100}} ?= ?{_QUOTED}"),
    ("password", ("expect",), rf"(?s)assword.{{0,20}}?\bsend (?:-- )?{_QUOTED}"),
    ("key", ("jwt.",), rf"jwt\.(?:encode|decode|sign|verify)\([^()\n]{{1,200}}?, ?{_QUOTED}"),
    ("password", ("securestring",), rf"(?i)ConvertTo-SecureString (?:-\w+ ){{0,3}}{_QUOTED}"),
    ("cookie", ("cookie:",), r"""(?i)\bcookie: {0,3}(?P<secret>[\w.-]{1,100}=[^\n"']{1,2000})"""),
    (
        "authorization header",
        ("authorization",),
        r"""(?i)authorization\\?["']?[:=] {0,3}\\?["']?(?:[a-z][\w-]{1,20} )?"""
        r"""(?P<secret>[^\s"'\\]{8,}|(?<=\w )[^\s"'\\]{3,})(?=[\\"'\n]|$)""",
    ),
    (
        "password",
        ("auth", "login", "credential"),
        r"(?i)(?:auth\w{0,20}|login|credentials?) ?=? ?[(\[]"
        rf"(?:{ANY_QUOTED}, ?){{1,2}}{_QUOTED}\\?.[)\]]",
    ),
    (
        "password",
        ("getconnection", "mysqli", "pdo(", "connect(", "user(", "ftp", "sequelize("),
        r"(?i)(?:getConnection|mysqli\w{0,20}|PDO|connect|create_(?:super)?user|FTP|Sequelize)\("
        rf"(?:{ANY_QUOTED}, ?(?:\d{{1,5}}, ?)?){{2}}{_QUOTED}",
    ),
    (
        "password",
        ("_password", "checkpw", "hashpw", "_hash(", "hashsync", "bcrypt", "hash::make"),
        r"(?:(?:set|make|check)_password|(?:hash|check)pw|password_hash|hashSync|Hash::make|"
        rf"bcrypt(?:js)?(?:\W{{1,4}}hash)?)\(b?{_QUOTED}",
    ),
    (
        "typed password",
        ("fill", "type", "keys", ".value"),
        r"(?i)(?:(?:fill|type)\([^\n,()]{0,60}passw[^\n,()]{0,40}, ?|"
        r"passw[^\n()]{0,40}\)\.(?:(?:fill|type|send_?keys|pressSequentially)\(|value ?= ?))"
        + _QUOTED,
    ),
)
