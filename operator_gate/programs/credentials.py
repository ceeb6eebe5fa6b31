"""Which arguments of a command are secret.

A program that the gate judges says so in its description. This table says the same for programs
that need no verdict, and for common ones that must also be recognised inside a quoted text or
behind an unknown wrapper. An option or setting with a secret name needs no entry at all.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from os.path import basename

from operator_gate.programs import find_program, secret_values
from strata.secret_names import may_be_secret, secrecy

# By program, or by program and subcommand. `-p` takes a secret, attached or as the next word, and
# `-p+` only attached. `-u:` takes a value that is secret after its colon, and so for other marks.
# A number is an operand's place after the subcommand, from the end if it is negative, and `...`
# stands for every operand.
_SECRETS = {
    "mysql|mysqldump|mysqladmin|mysqlimport|mysqlsh|mysqlcheck|mysqlpump|mysqlshow": "-p+",
    "mariadb|mariadb-dump|mariadb-admin|mysqlbinlog|mysqlslap|mycli|xtrabackup": "-p+",
    "mysqladmin|mariadb-admin password": "0",
    "mydumper|myloader|cqlsh|cypher-shell|couchbase-cli|cbq|influx|beeline|sqlline|tsql": "-p",
    "mongo|mongosh|mongodump|mongorestore|mongoexport|mongoimport|mongostat|mongotop": "-p",
    "sqlcmd|bcp|osql|mssql-cli|sqsh|isql|tsql|mosquitto_pub|mosquitto_sub|ipmitool|mqttx": "-P",
    "sqlplus|sql|expdp|impdp|sqlldr|rman": ".../",
    "vsql|ldapsearch|ldapadd|ldapmodify|ldapdelete|ldapwhoami|ldappasswd|ldapcompare": "-w",
    "ldappasswd|slappasswd": "-s -a",
    "redis-cli|valkey-cli|keydb-cli|redis-benchmark": "-a",
    "redis-cli|valkey-cli auth|AUTH": "-1",
    "redis-cli|valkey-cli SETUSER|setuser": "...>",
    "neo4j-admin set-initial-password": "0",
    "rabbitmqctl add_user|change_password|authenticate_user": "1",
    "rabbitmqadmin|twine|sshpass|hydra|nxc|crackmapexec|evil-winrm|xfreerdp|rdesktop": "-p",
    "useradd|usermod|ncftp|ncftpget|ncftpput|sqoop|jenkins-jobs|wskdeploy|snowsql|devpi": "-p",
    "docker|podman|buildah|skopeo|nerdctl|helm|oras|crane|cosign|az|oc|cf|argocd login": "-p",
    "cf auth": "1",
    "poetry|flit|pdm|uv publish": "-p -P -t",
    "hatch publish": "-a",
    "dotnet|nuget push|delete|add|update": "-k -p",
    "nuget setApiKey|setapikey": "0",
    "cargo login": "0",
    "ansible-vault encrypt_string": "0",
    "gitlab-runner register": "-r",
    "etcdctl add": "0:",
    "grafana-cli|grafana reset-admin-password": "0",
    "playwright-cli|agent-browser fill|type": "-1",
    "bundle|bundler config": "-1:",
    "composer config": "2",
    "ngrok authtoken|add-authtoken|add-api-key": "0",
    "vault|bao login|unseal": "0",
    "vault|bao put|patch": "...=",
    "snyk auth": "0",
    "bw login": "1",
    "bw unlock": "0",
    "mc set|add": "-1",
    "gh secret": "-b --body",
    "glab variable": "-v --value 2",
    "glab|doctl|fly|flyctl|vercel|codecov|influx|jfrog|faas-cli": "-t",
    "fly|flyctl|supabase|modal|heroku secrets|secret": "...=",
    "doppler|infisical secrets": "...= 2",
    "dotnet user-secrets": "2",
    "pulumi --secret": "-1",
    "netlify env:set": "1",
    "kubectl|oc secret": "--from-literal=",
    "aws secretsmanager": "--secret-string --secret-binary",
    "aws put-parameter": "--value",
    "az secret": "--value",
    "az create|reset|update": "-p",
    "eas secret:create|env:create": "--value",
    "curl|lftp|xh|http|https|wget2|etcdctl": "-u: --user: -U: --proxy-user: -a: --oauth2-bearer",
    "curl": "-E: --cert: -b= --cookie=",
    "lftp": "-u,",
    "ab": "-A: -P: -C=",
    "hey|websocat|httpx|skopeo|podman|buildah|java|jenkins-cli": "-a: -auth: --basic-auth:",
    "smbclient|rpcclient|smbget|net|wmic|winexe|samba-tool": "-U% --user%",
    "net user": "1",
    "net use": "-1",
    "schtasks": "/rp /RP /p /P",
    "psexec|PsExec|psexec64|paexec": "-p",
    "netsh wlan": "key=+ keyMaterial=+",
    "convertto-securestring": "0",
    "htpasswd|mosquitto_passwd|wpa_passphrase|mkpasswd": "-1",
    "openssl": "-k -K -pass: -passin: -passout: -password: -hmac",
    "openssl passwd": "-1",
    "ssh-keygen": "-N -P",
    "zip|unzip": "-P",
    "7z|7za|7zz|rar|unrar": "-p+",
    "security": "-w -p -P -k",
    "signtool": "/p",
    "cmdkey": "/pass:+",
    "sqlpackage|xfreerdp|wfreerdp": "/p:+ /tp:+ /sp:+",
    "plink|pscp|psftp|putty": "-pw",
    "snmpwalk|snmpget|snmpset|snmpbulkwalk|snmptrap": "-c -A -X",
    "swaks": "-ap",
    "sendemail|sendEmail": "-xp",
    "x11vnc -storepasswd": "0",
    "rclone obscure": "0",
    "redis-server": "--requirepass",
    "qpdf --encrypt": "0 1",
    "pdftk user_pw|owner_pw|input_pw": "0",
    "newrelic|datadog-ci|sonar-scanner": "-Dsonar.login+",
    "consul|nomad|serf": "-encrypt",
    "memtier_benchmark": "-a",
    "isql": "2",
    "emqx add|passwd": "1",
    "drush user:password|upwd": "1",
    "pihole|steghide|doveadm|certutil": "-p",
    "networksetup -setairportnetwork": "2",
    "pk12util": "-W -K",
    "b2 authorize|authorize-account": "1",
    "transmission-remote": "-n: --auth:",
    "ss-local|ss-server|sslocal|ssserver": "-k",
    "k3s|rke2 agent|server": "-t",
    "yarn npmAuthIdent": "0:",
    "hf|huggingface-cli|wandb|cachix login|authtoken": "0",
}
_LONGEST_WRAPPER = 24  # words
_MARKS = ":=%,/>"
# After one of these, a secret name is followed by its value: `config set password VALUE`.
_SETTING_VERBS = frozenset(
    {"set", "SET", "config", "configure", "add", "put", "setx", "setenv", "create", "update"}
    | {"connect", "modify", "env:set", "config:set", "write", "fill", "type", "set-item"}
)
# Where a command has one of these words, what it is given on standard input is secret.
_READING_A_SECRET = frozenset(
    {"--with-token", "--stdin", "chpasswd", "passwd", "smbpasswd", "kinit", "login", "secret"}
    | {"secrets", "secret-tool", "cryptsetup", "htpasswd", "vncpasswd", "encrypt_string", "unlock"}
    | {"--passphrase-fd", "insert", "openconnect", "signin", "pass:stdin", "argon2"}
    | {"convertto-securestring", "mkpasswd", "keyring"}
)


def _by_program() -> dict[str, list[tuple[list[str], list[str]]]]:
    rows: dict[str, list[tuple[list[str], list[str]]]] = {}
    for command, secrets in _SECRETS.items():
        names, _, subcommands = command.partition(" ")
        for name in names.split("|"):
            rows.setdefault(name, []).append((subcommands.split("|"), secrets.split()))
    return rows


_ROWS = _by_program()


def secret_arguments(argv: Sequence[str], *, is_unwrapped: bool) -> Iterator[str]:
    """Yield the secret values. Unless it `is_unwrapped`, any word may start the real command."""
    yield from _named(argv)
    is_bare = is_unwrapped and find_program(argv[0]) is not None
    for at, word in enumerate(argv[:1] if is_bare else argv[:_LONGEST_WRAPPER]):
        name, args = basename(word).removesuffix(".exe"), argv[at + 1 :]
        for subcommands, secrets in _ROWS.get(name, ()):
            start = next((n + 1 for n, arg in enumerate(args) if arg in subcommands), None)
            if start or subcommands == [""]:
                yield from _listed(secrets, args, start or 0)
        if at == 0 and hasattr(find_program(name), "secrets"):
            yield from secret_values([name, *args])


def names_a_program(text: str) -> bool:
    """Say whether a quoted text may itself be a command that is given a secret."""
    return any(word in _ROWS or word == "|" for word in text.split()[:200])


def reads_a_secret(argv: Sequence[str]) -> bool:
    """Say whether the command takes a secret on its standard input."""
    if argv[0] == "sudo" and any(arg in ("-S", "-kS", "-Sk") for arg in argv[1:4]):
        return True
    if argv[0] in ("grep", "rg", "jq", "sed", "awk", "cat", "tee", "wc", "git"):
        return False
    has_switch = any(
        arg[:2] == "--" and secrecy(arg.removesuffix("-stdin").partition("-from-")[0])
        for arg, following in pairwise([*argv, "-"])
        if "stdin" in arg or "-from-" in arg or following == "-"
    )
    return has_switch or not _READING_A_SECRET.isdisjoint(argv) or argv[1:3] == ["env", "add"]


def _named(argv: Sequence[str]) -> Iterator[str]:
    """Yield each value of an option or a setting whose name is secret."""
    for word in argv[1:]:
        name, equals, value = word.partition("=")
        while equals and not secrecy(name) and " " not in name and "=" in value:
            name, equals, value = value.partition("=")  # as in `--set=db.password=VALUE`
        is_plain = name.replace("-", "").replace(".", "").replace("_", "").isalnum()
        if equals and is_plain and (under := secrecy(name)) and may_be_secret(value, under):
            yield value
    sets = not _SETTING_VERBS.isdisjoint(argv[:6]) and list(argv[:2]) != ["git", "add"]
    if argv[0] == "reg":  # `/v NAME /t TYPE /d VALUE`
        given = dict(pairwise(argv))
        argv = ["reg", given.get("/v", ""), given.get("/d", "")]
    for name, value in pairwise(argv[1:]):
        is_name = name.startswith("-") or (sets and not _is_noun(name))
        takes_next = is_name and not any(mark in name for mark in "= [") and value[:1] != "-"
        if takes_next and (under := secrecy(name)) and may_be_secret(value, under):
            yield value


def _is_noun(word: str) -> bool:
    """As in `kubectl create secret generic`, where the next word is no value."""
    return word in ("secret", "secrets", "key", "keys", "auth", "session") or word.endswith("/")


def _listed(secrets: Sequence[str], args: Sequence[str], start: int) -> Iterator[str]:
    operands = [arg for arg in args[start:] if not _is_switch_or_share(arg)]
    for secret in secrets:
        is_attached = secret.endswith("+")
        mark = secret[-1] if secret[-1] in _MARKS else ""
        name = secret[:-1] if mark or is_attached else secret
        if name == "...":
            values = operands
        elif name.lstrip("-").isdecimal():
            values = operands[int(name) :][:1]
        else:
            values = _option_values(name, args, is_attached)
        for value in values:
            found = value.partition(mark)[2] if mark else value
            if value.endswith(":") and mark == ":":
                found = value[:-1]  # a key in the place of the user, with no password
            yield found.rpartition("@")[0] or found if mark == "/" else found


def _is_switch_or_share(word: str) -> bool:
    """On Windows a switch starts with a slash, and neither `Z:` nor a share is ever a secret."""
    is_switch = word[:1] == "/" and word[1:].partition(":")[0].isalpha()
    return is_switch or word.startswith(("-", "\\\\")) or word[1:] == ":"


def _option_values(name: str, args: Sequence[str], is_attached: bool) -> list[str]:
    values, is_short = [], len(name) == 2
    for arg, following in zip(args, [*args[1:], ""], strict=False):
        ends_cluster = is_short and arg[:1] == "-" and arg[1:].isalpha() and arg[-1] == name[1]
        if arg == name or (ends_cluster and len(arg) <= 6 and not arg.startswith(name)):
            if not is_attached and not following.startswith("-"):
                values.append(following)
        elif arg.startswith(name if is_short or is_attached else f"{name}="):
            values.append(arg[len(name) :].removeprefix("="))
    return values
