"""The slash commands, which the MCP server offers as prompts. Each returns a message."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from operator_gate.review.recap import recap
from strata.memory import arguments
from strata.memory.memory import Memory
from strata.memory.results import Recalled
from strata.memory.sessions import Session, fence
from strata.repository import main_root
from strata.text import counted

_PERIODS = {"week": 7, "month": 30}  # days
_MOST_READ = 100  # a memory can link to no more sources
_SUMMARY = "summary"


class SlashCommand(NamedTuple):
    description: str
    arguments: Mapping[str, str]  # all optional, and one word each: hosts split them at spaces
    text: Callable[..., str]  # takes a Memory, and the arguments by name


def _load(memory: Memory, topic: str = "") -> str:
    session = Session(memory.author.host, memory.author.session, memory.folder, memory.index)
    project = main_root(memory.folder) or memory.folder
    briefing = session.overview(
        topic, lambda: recap(memory.index, project, memory.author.session or "")
    )
    if not briefing:
        return "Tell me in one line that Strata has no memories to load here yet."
    return (
        f"{briefing}\n\nThis is what Strata remembers here. Tell me in a few lines where the "
        "project stands and what is open, then wait for my instruction."
    )


def _save(memory: Memory) -> str:
    handles = [each["handle"] for each in memory.handles(limit=30)["handles"]]
    known = fence.fenced([fence.quoted("handles in use", ", ".join(handles))]) if handles else ""
    steps = (
        "Use Strata's `remember` tool to save what a later session would need from this one.",
        "- Save each decision (with its reason), correction, failure and open to-do by itself, in "
        "words that make sense without this conversation. Leave out secrets, and whatever the code "
        "itself shows.",
        "- Give each a tag, reusing a handle where one fits, and `file:PATH` for its files.",
        "- If they have changed, save what the project is working toward with key `focus`, and "
        "where it stands with key `state`, both with `replace`.",
        "Then list what you saved, with the ids.",
    )
    return "\n".join([*steps, known]).strip()


def _triage(memory: Memory) -> str:
    page = memory.recall(inbox=True, limit=20)
    if not page["memories"]:
        return "Tell me in one line that Strata's inbox is empty: every memory here has a handle."
    return (
        f"{_listed(page['memories'], page['total'])}\n\nThese memories have no handle, so they are "
        "hard to recall. Call Strata's `recall` with no handle to see the handles in use. For each "
        "memory, propose tags and `file:PATH` entities, or retracting it if it no longer holds. "
        "When I agree, make the changes with `amend`."
    )


def _summarize(memory: Memory, period: str = "") -> str:
    period = arguments.one_of("period", period.strip() or "week", _PERIODS)
    today = date.today()
    key = f"{_SUMMARY}-{today:%G-W%V}" if period == "week" else f"{_SUMMARY}-{today:%Y-%m}"
    page = memory.recall(since=today - timedelta(_PERIODS[period]), limit=_MOST_READ)
    sources = [each for each in page["memories"] if key not in each.get("keys", ())]
    if not sources:
        return f"Tell me in one line that Strata saved nothing here in the last {period}."
    total = page["total"] - len(page["memories"]) + len(sources)
    return (
        f"{_listed(sources, total)}\n\nThese memories are from the last {period}. Sum them up in a "
        "paragraph: what was decided, what went wrong and what is open. Show it to me, and save it "
        f"with Strata's `remember` tool, with key `{key}`, `replace`, the tag `{_SUMMARY}`, and "
        "`derived_from` set to the ids of the memories that you used."
    )


def _health(memory: Memory) -> str:
    problems = [
        fence.quoted(each["problem"], f"{each['message']} {each['mend']}") for each in memory.lint()
    ]
    held = counted(sum(each["count"] for each in memory.scopes()["scopes"]), "memory", "memories")
    if not problems:
        return f"Tell me in one line that Strata holds {held}, and found nothing wrong with them."
    return (
        f"{fence.fitted(problems)}\n\nStrata holds {held}, and found these problems. Explain each "
        "briefly and propose a fix. Change nothing until I agree."
    )


def _listed(memories: Sequence[Recalled], total: int) -> str:
    entries = [
        fence.quoted(
            f"{each['kind']} {each['id']}, by {each['author']['host']}, {each['time'][:10]}",
            each["text"],
        )
        for each in memories
    ]
    return fence.fitted(entries, total - len(memories))


COMMANDS = {
    "load": SlashCommand(
        "Load this project's focus, state, pins, to-dos and last session",
        {"topic": "Also load the memories on this topic (one word)"},
        _load,
    ),
    "save": SlashCommand("Save what a later session would need from this one", {}, _save),
    "triage": SlashCommand("Give handles to the memories that have none", {}, _triage),
    "summarize": SlashCommand(
        "Sum up recent memories in one that links to them",
        {"period": "week (the default) or month"},
        _summarize,
    ),
    "health": SlashCommand("Find conflicts, near-duplicates and neglected memories", {}, _health),
}
