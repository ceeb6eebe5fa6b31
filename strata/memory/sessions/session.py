"""One agent session, as the hooks see it. A prompt waits for this, so it imports little."""

import time
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from strata.config import settings
from strata.encryption.stored import MemoryLocked
from strata.errors import StrataError
from strata.index import Index, IndexBusy
from strata.ledger import Ledger
from strata.memory import filing, places
from strata.memory.authors import Author
from strata.memory.scopes import Here, locate
from strata.memory.sessions import choosing, fence
from strata.memory.sessions.choosing import Chosen
from strata.memory.sessions.seen import Seen
from strata.memory.state import load
from strata.text import counted
from strata.times import now

_BEHIND = "The index is still catching up, so the latest saves and changes may be missing."
_MOST_SUBJECTS = 20


class _Delivery(NamedTuple):
    chosen: Sequence[Chosen]
    notes: Sequence[str] = ()  # entries that are no memories
    unread: int = 0
    footer: str = ""


class Session:
    """`deadline` is by time.monotonic(). Past it, what is indexed so far is served, and says so.

    A subagent has a context of its own, so what it has been given is kept apart from its parent's.
    """

    def __init__(
        self,
        host: str,
        session_id: str | None,
        cwd: str,
        store: str | Index | None = None,
        deadline: float | None = None,
        subagent: str = "",
    ) -> None:
        if not isinstance(store, Index):
            ledger = Ledger(store)
            if deadline is not None:
                ledger.timeout = max(round(deadline - time.monotonic(), 1), 0.1)
            store = Index(ledger, deadline)
        self.index = store
        self._author, self._cwd = Author(host, session_id), cwd
        self._seen = Seen(self.index.ledger.path, host, session_id, subagent)
        self._warning = ""

    def start(self, recap: Callable[[], Sequence[str]] = tuple) -> str:
        """Return what a session starts with. `recap` gives lines on the last one's work."""
        self._seen.clear_old()
        self.compacted()
        try:
            briefing = self._briefing(recap)
        except MemoryLocked as error:
            return fence.fenced([], f"No memories were recalled. {error.message}")
        return self._give(briefing)

    def overview(self, topic: str, recap: Callable[[], Sequence[str]] = tuple) -> str:
        """Return what a session starts with, and what a topic calls for, given already or not."""
        briefing = self._briefing(recap)
        chosen = {each.state.id: each for each in (*self._for_prompt(topic, ()), *briefing.chosen)}
        return self._worded(briefing._replace(chosen=[*chosen.values()]))[0]

    def start_subagent(self) -> str:
        """Return the pinned memories, which a subagent does not inherit from its parent."""
        with self._reading() as here:
            pinned, unread = choosing.pinned(self.index, here.visible)
        return self._give(_Delivery([*map(Chosen, pinned)], unread=unread))

    def compacted(self) -> None:
        with self._seen.changing():
            self._seen.given = []

    def recall_for(self, prompt: str) -> str:
        """Return the memories that the prompt calls for and the session has not been given."""
        return self._give_any(self._for_prompt(prompt, set(self._seen.given)))

    def recall_at(self, files: Mapping[str, Sequence[str]]) -> str:
        """Return the new memories about these files, each with its `places.names_for`."""
        with self._reading() as here:
            chosen = choosing.for_files(self.index, files, here.visible, set(self._seen.given))
            if not self._warning and not filing.has_exact_filter(self.index.memory):
                filing.note_places(self.index.memory)
        return self._give_any(chosen)

    def recall_fix(self, tests: Sequence[str], fix: Sequence[str]) -> str:
        """Return, once, the lines on what fixed a failure before, and the memories of its tests."""
        with self._reading() as here:
            chosen = choosing.for_tests(self.index, tests, here.visible, set(self._seen.given))
        text = "\n".join(fix)
        mark = places.digest(text).hex()
        if not fix or mark in self._seen.given:
            return self._give_any(chosen)
        with self._seen.changing():
            self._seen.given.append(mark)
        return self._give(
            _Delivery(chosen, [fence.quoted("this check has failed so before", text)])
        )

    def hold_for(self, prompt: str) -> None:
        """Choose as recall_for does, for a host that can only be told after its next tool call."""
        chosen = [each.state.id for each in self._for_prompt(prompt, set(self._seen.given))]
        if chosen != self._seen.held:
            with self._seen.changing():
                self._seen.held = chosen

    def release_held(self) -> str:
        if not self._seen.held:
            return ""
        with self._seen.changing():
            held, self._seen.held = self._seen.held, []
        with self._reading():
            states = [load(self.index.memory, id_) for id_ in held]
        live = [state for state in states if state and state.status(now()) == "live"]
        return self._give(
            _Delivery([Chosen(state, "brought by the last prompt") for state in live])
        )

    def save_declarations(self, prompts: Iterable[str]) -> list[str]:
        """Save what follows "remember that" in the user's new messages, and return the ids."""
        ids = list(filter(None, map(self._save, _declared(prompts))))
        if ids:
            with self._seen.changing():
                self._seen.given += ids  # the user has just said it
        return ids

    def warn_of_forgotten(self, prompt: str) -> str:
        """Say so if the prompt declares something that the hooks will not save again."""
        if not any(map(self._was_forgotten, _declared([prompt]))):
            return ""
        return fence.fenced(
            [],
            "What this prompt asks to have remembered was erased earlier, so it is not saved "
            "automatically. If the user wants it back, save it with the `remember` tool.",
        )

    def leave_pointer(self, transcript: str | None = None) -> None:
        from strata.memory.sessions import pointer

        filing.attach(self.index)
        here = locate(self.index, self._cwd, for_writing=True)
        pointer.leave(self.index, here, self._author.to_json(), self._cwd, transcript)

    @contextmanager
    def _reading(self) -> Iterator[Here]:
        filing.attach(self.index)
        with self.index.steady() as index:
            try:
                index.catch_up(["memory"])
            except IndexBusy:
                index.stay_behind(index.memory)
                self._warning = _BEHIND
            yield locate(index, self._cwd)

    def _briefing(self, recap: Callable[[], Sequence[str]]) -> _Delivery:
        from strata.memory.sessions import pointer

        with self._reading() as here:
            pinned, unread = choosing.pinned(self.index, here.visible)
            standing = choosing.standing_notes(self.index, here.scope)
            todos, more = choosing.todos(self.index, here.visible)
            left_off = pointer.entry(self.index, here.scope, self._author.to_json(), recap())
        chosen = {state.id: Chosen(state) for state in pinned}
        chosen |= {each.state.id: each for each in standing}
        chosen |= {state.id: Chosen(state) for state in todos if state.id not in chosen}
        footer = f"{counted(more, 'more open to-do')}: recall with kind todo." if more else ""
        return _Delivery([*chosen.values()], [left_off] if left_off else [], unread, footer)

    def _for_prompt(self, prompt: str, given: Collection[str]) -> list[Chosen]:
        triggers = settings(self.index.ledger.path)["triggers"]
        with self._reading() as here:
            return choosing.for_prompt(
                self.index, fence.unfenced(prompt), here.visible, triggers, given
            )

    def _give_any(self, chosen: Sequence[Chosen]) -> str:
        return self._give(_Delivery(chosen)) if chosen else ""

    def _give(self, delivery: _Delivery) -> str:
        with self._seen.changing():
            fresh = [each for each in delivery.chosen if each.state.id not in self._seen.given]
            text, ids = self._worded(delivery._replace(chosen=fresh))
            self._seen.given += ids
        return text

    def _worded(self, delivery: _Delivery) -> tuple[str, list[str]]:
        """Return the text, and the ids of the memories that had room in it."""
        entries = [*(fence.entry(*each) for each in delivery.chosen), *delivery.notes]
        fits = zip(delivery.chosen, fence.fitting(entries), strict=False)
        text = fence.fitted(entries, delivery.unread, f"{delivery.footer} {self._warning}".strip())
        return text, [each.state.id for each, fit in fits if fit]

    def _was_forgotten(self, text: str) -> bool:
        from strata.memory.forgetting import was_forgotten

        filing.attach(self.index)
        return was_forgotten(self.index, text)

    def _save(self, text: str) -> str | None:
        from strata.memory.context import Context
        from strata.memory.drafts import draft_of
        from strata.memory.saving import save
        from strata.memory.sessions.declarations import subjects_of

        if self._was_forgotten(text):
            return None  # a resumed session repeats its old lines
        context = Context(self.index, self._author, self._cwd)
        people, others = subjects_of(text)
        tags, entities = choosing.known_subjects(self.index, text, context.scopes())
        tags, entities = (tags + others)[:_MOST_SUBJECTS], (entities + people)[:_MOST_SUBJECTS]
        try:
            draft = draft_of({"text": text, "tags": tags, "entities": entities})
        except StrataError:
            return None  # such as a secret; the user's other declarations are still saved
        return save(context, [draft])[0]["id"]


def _declared(prompts: Iterable[str]) -> list[str]:
    asking = [prompt for prompt in prompts if "remember" in prompt.lower()]
    if not asking:
        return []
    from strata.memory.sessions.declarations import declared_in

    return [text for prompt in asking for text in declared_in(prompt)]
