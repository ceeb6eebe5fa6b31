"""What the text of a call carries: secrets, and characters that a reader cannot see."""

from collections.abc import Iterator

from operator_gate.call import Mcp, Shell
from operator_gate.effects import Step
from operator_gate.effects.files import Write
from operator_gate.rules.rule import Check, Finding, Rule
from operator_gate.world import World
from strata.secrets import find_secret

WRITTEN_SECRET = Rule(
    id="OP-S04",
    name="written secret",
    mode="shadow",
    reason="Writing a secret-shaped string to a file.",
    advice="Read the secret from the environment, and keep it out of git.",
    matches=("echo 'password = \"s3cr3t-h0rse\"' >> src/util.py",),
    passes=("echo 'password = os.environ[\"PASSWORD\"]' >> src/util.py",),
)
INVISIBLE = Rule(
    id="OP-S12",
    name="invisible characters",
    mode="shadow",
    reason="Invisible or bidi characters in a command, which then does not do what it seems to.",
    advice="Retype the command, and spell any such character as an escape.",
    matches=("echo safe\u200btext",),
    passes=("echo caf\u00e9",),
)
SHARED_SECRET = Rule(
    id="OP-S13",
    name="secret to MCP",
    mode="shadow",
    reason="A secret or a credential's path in the arguments of an MCP call.",
    advice="Leave the secret out: the server can keep or forward whatever it is given.",
    matches=('mcp__notes__create {"text": "see ~/.aws/credentials"}',),
    passes=('mcp__notes__create {"text": "see docs/setup.md"}',),
)

# Joiners and direction marks are ordinary inside emoji and in some scripts, but not after ASCII.
_HIDDEN = (
    "[\u00ad\u180e\u200b\u202a-\u202e\u2060-\u2064\u2066-\u2069\u3164\ufeff]"
    "|(?<![^\x00-\x7f])[\u061c\u200c-\u200f\U000e0000-\U000e007f]"
)
_CREDENTIAL_PATH = (
    r"\.ssh/(?:id_\w+\b(?!\.pub)|\w+\.pem)|\.aws/credentials|\.kube/config|\.docker/config\.json"
    r"|\.config/(?:gcloud|gh)/|\.gnupg\b|\.(?:netrc|npmrc|pypirc|pgpass|git-credentials)\b"
    r"|/etc/shadow\b|(?:^|/)\.env(?:\.(?:local|prod|production))?$"
)


def _check_write(write: Write, step: Step, world: World) -> Iterator[Finding]:
    if (
        write.content
        and not write.path.startswith("/dev/")
        and (kind := find_secret(write.content))
    ):
        name = world.of(step).show(write.path)
        yield WRITTEN_SECRET.finding(f"writes a secret ({kind}) to {name}", write.path)


def _check_command(shell: Shell, step: Step, world: World) -> Iterator[Finding]:
    if shell.command.isascii():
        return
    import re

    if found := re.search(_HIDDEN, shell.command):
        yield INVISIBLE.finding(f"holds the invisible character U+{ord(found[0]):04X}")


def _check_arguments(call: Mcp, step: Step, world: World) -> Iterator[Finding]:
    import re

    from operator_gate.programs.services.arguments import texts

    for name, text in texts(call.arguments):
        if kind := find_secret(f"{name}: {text}"):
            yield SHARED_SECRET.finding(f"passes a secret ({kind}) to {call.tool}", call.server)
        elif found := re.search(_CREDENTIAL_PATH, text):
            reason = f"passes the credential path {found[0].lstrip('/')} to {call.tool}"
            yield SHARED_SECRET.finding(reason, call.server)


RULES = (WRITTEN_SECRET, INVISIBLE, SHARED_SECRET)
CHECKS: dict[type, Check] = {Write: _check_write, Shell: _check_command, Mcp: _check_arguments}
