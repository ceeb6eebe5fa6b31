import sys

import click

from strata.ledger import Ledger
from strata.record import Json
from strata.text import counted
from strata_cli.output import answer, json_option, progress, say, table, to_second, warn


@click.group("team")
@json_option
def command() -> None:
    """Share stops and checkpoints with a team, through PostgreSQL.

    \b
    Example:
      strata team join postgresql://ann@db.example.com/strata
      strata team push
      strata precedent --team
    """


@command.command()
@click.argument("url")
@json_option
def setup(url: str) -> None:
    """Create or upgrade the tables and roles. For the database's administrator.

    \b
    Example:
      strata team setup postgresql://postgres@db.example.com/strata
    """
    from strata.team import joining

    answer(joining.setup(url), _show_setup)


def _show_setup(result: Json) -> None:
    say(
        f"The schema is {'now' if result['changed'] else 'already'} at version {result['version']}."
    )
    say("Give each member a login: CREATE ROLE ann LOGIN IN ROLE strata_member;")
    say("A login in strata_auditor can only read.")
    _warn(result)


@command.command()
@click.argument("url")
@click.option("--name", help="This machine's name in the team. By default, its hostname.")
@json_option
def join(url: str, name: str | None) -> None:
    """Register this machine's log, key and name. Nothing else is shared until a push.

    The password comes from ~/.pgpass or PGPASSWORD, and is never kept.

    \b
    Example:
      strata team join postgresql://ann@db.example.com/strata --name ann-laptop
    """
    from strata.team import joining

    answer(joining.join(Ledger(), url, name), _show_join)


def _show_join(result: Json) -> None:
    from strata.team.joining import KEEPS

    if result["auditor"]:
        say("Joined as an auditor: this login only reads, and this machine shares nothing.")
        say("Run `strata team verify` or `strata precedent --team`.")
    else:
        say(f"Joined as {result['machine']}, with the key {result['key']}")
        say("Joining shares no frame. `strata team push` will share:")
        for each in result["shares"]:
            say(f"  - {each}")
        say(KEEPS)
    _warn(result)


@command.command()
@json_option
def push() -> None:
    """Send what the team has not seen yet. Safe to repeat, interrupt or run twice at once.

    \b
    Example:
      strata team push
    """
    from strata.team import pushing

    with progress("Pushing") as report:
        result = pushing.push(Ledger(), report)
    answer(result, _show_push)


def _show_push(result: Json) -> None:
    bodies = counted(result["records"], "body", "bodies")
    sent = f"Pushed {counted(result['frames'], 'header')} and {bodies}."
    sentences = [sent if result["frames"] else "Nothing new to push."]
    if result["erased"]:
        sentences.append(f"Erased {counted(result['erased'], 'shared body', 'shared bodies')}.")
    sentences.append(f"The team has {counted(result['size'], 'frame')} of this log.")
    say(" ".join(sentences))
    _warn(result)


@command.command()
@click.option("--machine", help="Of the members' rows, only this machine's: its name or log's id.")
@json_option
def verify(machine: str | None) -> None:
    """Look for a rollback, a fork or an edited row.

    Checks this machine against the database, and every member's rows in it. Exits 1 on a fault.

    \b
    Example:
      strata team verify --json
    """
    from strata.team import verifying

    with progress("Verifying") as report:
        result = verifying.verify(Ledger(), report, machine)
    answer(result, _show_verification)
    sys.exit(0 if result["ok"] else 1)


def _show_verification(result: Json) -> None:
    rows = [
        (
            each["machine"] + (" (left)" if each["left"] else ""),
            "/".join(part[:8] for part in each["origin"].split("/")[1:]),
            f"{each['frames']:,}",
            to_second(each["last_push"]) if each["last_push"] else "never",
            each["verdict"],
        )
        for each in result["members"]
    ]
    table(("Machine", "Log", "Frames", "Last push", "In the database"), rows)
    for note in result["notes"]:
        say(f"note: {note}")
    for problem in result["problems"]:
        say(f"problem: {problem}", "red")
    say(f"Verdict: {result['verdict']}.", "green" if result["ok"] else "red")


@command.command()
@json_option
def leave() -> None:
    """Stop sharing. What was pushed stays with the team.

    \b
    Example:
      strata team leave
    """
    from strata.team import leaving

    answer(leaving.leave(Ledger()), _show_leave)


def _show_leave(result: Json) -> None:
    if result["left"]:
        say("Left the team. What was pushed stays there, and later erasures will not reach it.")
    else:
        say("This machine is in no team.")
    _warn(result)


def _warn(result: Json) -> None:
    for warning in result["warnings"]:
        warn(warning)
