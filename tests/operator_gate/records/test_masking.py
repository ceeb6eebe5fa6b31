"""The commands here are data: they are judged, and never run."""

import json
import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from operator_gate.call import Mcp, Shell, ToolCall
from operator_gate.judge import judge
from operator_gate.records.masking import Masker
from operator_gate.records.past_secrets import records_with_secrets
from operator_gate.records.receipts import receipt
from operator_gate.world import World
from strata.ledger import Ledger
from strata.record import Record

# A model wrote these. A made-up secret stands between `«` and `»`, `@@` stands for any secret, and
# `⏎` for the end of a line. A line may start `PS> ` for PowerShell, or `TOOL ` for a name and its
# arguments. The lines that start `known: ` still leak.
LINES = Path(__file__).with_name("secret_commands.txt").read_text("utf-8").splitlines()
KNOWN = [line for line in LINES if line.startswith("known: ")]
COMMANDS = [line for line in LINES if line not in KNOWN]


def filled(line, any_secret):
    """Return the call's action, and its secrets."""
    marked = line.removeprefix("known: ").replace("@@", f"«{any_secret}»", 1).replace("⏎", "\n")
    pieces = re.split("[«»]", marked)
    text, secrets = "".join(pieces), pieces[1::2]
    if text.startswith("TOOL "):
        _, tool, arguments = text.split(" ", 2)
        return Mcp("", tool, json.loads(arguments)), secrets
    if text.startswith("PS> "):
        return Shell(text.removeprefix("PS> "), "powershell"), secrets
    return Shell(text), secrets


def recorded(action, folder):
    call = ToolCall(action, str(folder), "Tool")
    verdict = judge(call, World.live(str(folder)))
    return receipt("stop", call, verdict, {})


@pytest.mark.parametrize(
    "line",
    [*COMMANDS, *(pytest.param(line, marks=pytest.mark.xfail(strict=True)) for line in KNOWN)],
)
def test_no_secret_reaches_a_receipt(home, line):
    for any_secret in ("Tr0ub4dor3xq", "correcthorsebattery") if "@@" in line else ("",):
        action, secrets = filled(line, any_secret)
        text = repr(recorded(action, home))
        assert [secret for secret in secrets if secret in text] == []


def test_an_outcome_loses_the_secrets_of_a_powershell_call_without_the_readers_steps():
    masker = Masker(Shell("$p = 'muffin7'; sqlcmd -U sa -P $p", "powershell"))
    assert masker.within("sqlcmd -U sa -P muffin7") == "sqlcmd -U sa -P [masked secret]"


@pytest.mark.parametrize(
    ("tool", "arguments"),
    [
        ("browser_type", {"element": "Password field", "ref": "e5", "text": "hunter two"}),
        ("browser_fill_form", {"fields": [{"name": "Password", "value": "hunter two"}]}),
        ("puppeteer_fill", {"selector": "input[type=password]", "value": "hunter two"}),
        ("fill", {"uid": "1_5", "value": "hunter two"}),
        ("set_variable", {"key": "DB_PASSWORD", "value": "hunter two"}),
        ("connect", {"options": {"password": "hunter two"}}),
    ],
)
def test_no_secret_in_a_tools_arguments_reaches_a_receipt(home, tool, arguments):
    assert "hunter" not in repr(recorded(Mcp("browser", tool, arguments), home))


def test_text_typed_into_another_field_is_kept(home):
    action = Mcp("browser", "browser_type", {"element": "Search box", "text": "red shoes"})
    assert "red shoes" in recorded(action, home).data["command"]


@pytest.mark.parametrize(
    ("command", "kept"),
    [
        (
            "mysql -u root -proot -e 'DROP DATABASE root_data'",
            "mysql -u root -p[masked password] -e 'DROP DATABASE root_data'",
        ),
        (
            "docker run -e POSTGRES_PASSWORD=postgres postgres:16",
            "docker run -e POSTGRES_PASSWORD=[masked password or key] postgres:16",
        ),
        ("./deploy q7Zt4LmW2xKp9RvB6nYc3HdF", "./deploy [masked random value]"),
    ],
)
def test_only_the_secret_goes(home, command, kept):
    assert recorded(Shell(command), home).data["command"] == kept


@pytest.mark.parametrize(
    "command",
    [
        "git show 3f9a1c2e7b4d5f6a8c9e0d1b2a3c4d5e6f7a8b9c",
        "docker pull shop@sha256:" + "9f86d081884c7d65" * 4,
        "cat logs/6c2214d7-b87e-4432-8e41-22ba294ea584.jsonl",
        "ls /var/folders/q7/Zt4LmW2xKp9RvB6nYc3HdF0000gn/T",
        "go test -run TestCheckpointRewindWithV2Base64Encoding ./...",
        'mysql -p"$DB_PASSWORD" shop',
        "mkdir -p secrets && docker run -p 8080:80 web",
        "ssh-keygen -f ~/.ssh/id; sort --key=2,3 a",
        "kubectl create secret generic db --from-file=password=./pw.txt",
        "mysqladmin -u root drop shop2024",
        "dropdb -U postgres -w shop2024",
        "docker run -u 1000:1000 -p 8080:80 web",
        "docker compose -p shop2024 exec -u root web true",
        "userdel -r builder01",
        """curl --json '{"key": "title"}' 'https://example.com/?page_token=second&sort=name'""",
        """psql -c "INSERT INTO notes (id, title) VALUES (1, 'groceries')\"""",
        "journalctl -u nginx -p warning",
        "D=build; echo $D | tr a b > list.txt; rm -rf $D",
        "npx Scaffold@18 new",
        "pytest 'test_login[chromium]' --max-tokens=4096",
        "curl https://example.com:8080/users/ann@example.com",
    ],
)
def test_what_is_no_secret_is_kept(home, command):
    assert recorded(Shell(command), home).data["command"] == command


@pytest.mark.slow
def test_past_records_are_found_by_what_todays_masking_would_change(home):
    def old(kind, call, **data):
        return Record(kind, "", data, (f"call:{call}",))

    in_bash = [line for line in COMMANDS if not line.startswith(("PS> ", "TOOL "))]
    leaks = [filled(line, "Tr0ub4dor3xq")[0].command for line in in_bash]
    ledger = Ledger()
    exposed = ledger.append(
        *(old("pass", at, tool="Bash", command=leak) for at, leak in enumerate(leaks)),
        old("outcome", 0, passed=[{"filters": ["curl -su admin:Tr0ub4dor3xq"]}]),
        old("outcome", "x", failure={"tests": ["test_a.py::test_login[ann-Tr0ub4dor3xq]"]}),
        old("pass", "y", tool="type", command='type {"element": "Password", "text": "Tr0ub4dor"}'),
    )
    ledger.append(
        old("pass", "z", tool="Bash", command="git status", call_id="toolu_q7Zt4LmW2xKp9RvB6nYc3H"),
        *(recorded(Shell(leak), home) for leak in leaks),
    )
    found = records_with_secrets(ledger)
    assert [each.masked for each in found[len(exposed) :]] == []
    assert [each.entry.id for each in found] == [entry.id for entry in exposed]
    assert not any("Tr0ub4dor" in each.masked for each in found)


PIECES = [
    *"'\"\\$(){}[]|<>=:@ \n",
    "<<",
    "-p",
    "mysql",
    "password",
    "echo",
    "://",
    "[masked ",
    "ab1",
]


@given(st.lists(st.sampled_from(PIECES)).map("".join), st.sampled_from(["shell", "powershell"]))
def test_any_command_can_be_masked_and_keeps_no_token(text, language):
    command = f"{text} ghp_{'x7Qm2Lw9Rt4Z' * 3}"
    assert "x7Qm2Lw9Rt4Z" not in Masker(Shell(command, language)).typed(command, 5000)


@pytest.mark.shared
def test_few_real_commands_lose_anything(shared):
    """Some of these are secrets, so this is an upper bound on what is masked in error."""
    lines = (shared / "history/commands.jsonl").read_text("utf-8").splitlines()
    commands = [json.loads(line)["command"] for line in lines]
    changed = [
        text for text in commands if Masker(Shell(text)).typed(text, len(text) + 500) != text
    ]
    assert len(changed) <= len(commands) / 100
