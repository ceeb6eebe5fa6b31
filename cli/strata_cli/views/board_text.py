"""The board, drawn for a terminal."""

from operator_gate.records.decisions import NOTABLE
from strata.ledger.errors import REPAIR_ADVICE
from strata.record import Json
from strata.text import counted, visible
from strata_cli.output import say, table
from strata_cli.views.changed import Changed
from strata_cli.views.wording import PAST_TENSE, both_ends, from_home, minute, one_line

_COUNT_HEADINGS = [PAST_TENSE[kind].capitalize() for kind in NOTABLE]
_FLAGS_SHOWN = 5


def show_board(board: Json) -> None:
    say(f"Today, {board['day']}", "bold")
    if not board["ok"]:
        say("The ledger is damaged. This is what can still be read.", "red")
    if board["mode"] == "shadow":
        say("Shadow mode: nothing is stopped. `strata mode enforce` ends it.", "yellow")
    if board["totals"]:
        _show_day(board)
    _show_waiting(board["waiting"], board["waiting_total"])
    if board["team"]:
        _show_team(board["team"])
    _show_ledger(board)


def _show_day(board: Json) -> None:
    totals = board["totals"]
    if board["ok"] and not board["head"]["frames"]:
        say("Nothing is recorded yet. `strata init` guards your agents; `strata demo` shows how.")
        return
    counts = ", ".join(f"{totals[kind]:,} {word}" for kind, word in PAST_TENSE.items())
    say(f"{counts}. {counted(totals['permit'], 'permit')} issued.")
    for field, spell in (("project", from_home), ("host", str), ("rule", str)):
        if rows := board[f"{field}s"]:
            say()
            cells = ([spell(row[field]), *_counts(row)] for row in rows)
            table([field.capitalize(), *_COUNT_HEADINGS], cells)
    if board["changed"]:
        _show_changed(board["changed"])
    _show_decisions("Stops", board["stops"], totals["stop"])
    _show_decisions("Flags", board["flags"][:_FLAGS_SHOWN], totals["flag"])


def _show_changed(changed: Changed) -> None:
    if changed["total"]:
        say("\nWhat changed", "bold")
    for row in changed["sessions"]:
        where = f"{row['host']} in {from_home(row['project'])}"
        work = f"{counted(row['calls'], 'call')}, {counted(row['files'], 'file')}"
        say(f"  {minute(row['end'], '%H:%M')}  {one_line(row['id'])}  {work}  [{one_line(where)}]")
        if names := row["paths"]:
            say(
                f"         {one_line(', '.join(names))}{', …' * (row['files'] > len(names))}", "dim"
            )
    if more := changed["total"] - len(changed["sessions"]):
        say(f"  and {more:,} more: see `strata sessions`", "dim")


def _counts(row: Json) -> list[str]:
    return [f"{row[kind]:,}" for kind in NOTABLE]


def _show_decisions(heading: str, decisions: list[Json], total: int) -> None:
    if not decisions:
        return
    say(f"\n{heading}", "bold")
    for item in decisions:
        permit = f"  (permit {item['permit_state']})" if item["permit"] else ""
        say(f"  {_line(item, item['host'])}{permit}")
    if total > len(decisions):
        say(f"  and {total - len(decisions):,} more: see `strata precedent`", "dim")


def _line(item: Json, who: str) -> str:
    where = f"{one_line(who, 40)} in {both_ends(from_home(item['project']), 60)}"
    rule, call = (
        one_line(item["rule"]),
        one_line(item.get("excerpt")) or one_line(item["command"], 80),
    )
    return f"{minute(item['time'], '%H:%M')}  {rule:<6}  {call}  [{where}]"


def _show_waiting(stops: list[Json], total: int) -> None:
    say("\nWaiting for you" if stops else "\nNothing waits for you.", "bold")
    for stop in stops:
        times = f"  ({stop['repeats']} times)" if stop["repeats"] > 1 else ""
        say(f"  {_line(stop, stop['host'])}{times}", "yellow")
        say(f"         {one_line(stop['reason'], 160)}")
        say(f"         {stop['answer']}", "cyan")
    if total > len(stops):
        say(f"  and {total - len(stops):,} more: see `strata allow`", "dim")


def _show_team(team: Json) -> None:
    if team["error"]:
        say("\nTeam", "bold")
        say(f"  {team['error']}", "yellow")
        return
    say(f"\nTeam of {counted(team['machines'], 'machine')}", "bold")
    rows = (
        [one_line(m["title"]), *_counts(m), minute(m["last_push"]) if m["last_push"] else "never"]
        for m in team["members"]
    )
    table(["Machine", *_COUNT_HEADINGS, "Last push"], rows)
    for item in team["recent"]:
        say(f"  {_line(item, item['machine'])}  {PAST_TENSE[item['verdict']]}")
    if team["unverified"] or team["withheld"]:
        say("  Rows that fail their checks are left out. Run `strata team verify`.", "red")
    if frames := team["backlog"]["frames"]:
        say(f"  {counted(frames, 'frame')} to share: run `strata team push`.", "dim")


def _show_ledger(board: Json) -> None:
    head, last = board["head"], board["last_verification"]
    say("\nLedger", "bold")
    if board["ok"] and not head["frames"]:
        say(f"  {head['message']}")
        return
    if head["ok"]:
        say(f"  It holds {counted(head['frames'], 'record')}, and its signature is good.", "green")
    else:
        say("  Its signature does not check.", "red")
    if last:
        verdict = f"{visible(last['verdict'])}, {minute(last['time'])}"
        say(f"  Last full verification: {verdict}.", "green" if last["ok"] else "red")
    else:
        say("  To check every record, run `strata status --verify`.")
    for problem in board["problems"]:
        say(f"  - {visible(str(problem))}", "red")
    if board["problems"]:
        say(f"  {REPAIR_ADVICE}")
