"""One agent session, as the hooks see it. A prompt waits for this, so it imports little."""

import time
from collections.abc import Iterable, Sequence

from strata.config import settings
from strata.errors import StrataError
from strata.index import Index, IndexBusy
from strata.ledger import Ledger
from strata.memory.authors import Author
from strata.memory.scopes import locate
from strata.memory.sessions import choosing, fence
from strata.memory.sessions.seen import Seen
from strata.memory.state import State, load
from strata.text import counted
from strata.times import now

_BEHIND = "The index is still catching up, so the latest saves and changes may be missing."
_MOST_SUBJECTS = 20


class Session:
    """`deadline` is by time.monotonic(). Past it, what is indexed so far is served, and says so."""

    def __init__(
        self,
        host: str,
        session_id: str | None,
        cwd: str,
        store: str | None = None,
        deadline: float | None = None,
    ) -> None:
        ledger = Ledger(store)
        if deadline is not None:
            ledger.timeout = max(round(deadline - time.monotonic(), 1), 0.1)
        self._index = Index(ledger, deadline)
        self._author, self._cwd = Author(host, session_id), cwd
        self._seen = Seen(self._index.ledger.path, host, session_id)

    def start(self) -> str:
        """Return pinned memories, due to-dos and where the last session left off."""
        from strata.memory.sessions import pointer

        with self._index.steady() as index:
            warning = self._catch_up()
            here = locate(index, self._cwd)
            pinned, unread = choosing.pinned(index, here.visible)
            due = [state for state in choosing.due(index, here.visible) if not state.pinned]
            left_off = pointer.entry(index, here.scope, self._author.to_json())
        self._seen.clear_old()
        self._seen.given = []
        return self._give(pinned + due, warning, left_off, unread)

    def start_subagent(self) -> str:
        """Return the pinned memories, which a subagent does not inherit from its parent."""
        with self._index.steady() as index:
            warning = self._catch_up()
            pinned, unread = choosing.pinned(index, locate(index, self._cwd).visible)
        return self._give(pinned, warning, unread=unread)

    def compacted(self) -> None:
        self._seen.given = []
        self._seen.save()

    def recall_for(self, prompt: str) -> str:
        """Return the memories that the prompt names and the session has not been given."""
        states, warning = self._choose(prompt)
        return self._give(states, warning) if states else ""

    def hold_for(self, prompt: str) -> None:
        """Choose as recall_for does, for a host that can only be told after its next tool call."""
        chosen = [state.id for state in self._choose(prompt)[0]]
        if chosen != self._seen.held:
            self._seen.held = chosen
            self._seen.save()

    def release_held(self) -> str:
        held, self._seen.held = self._seen.held, []
        if not held:
            return ""
        with self._index.steady() as index:
            warning = self._catch_up()
            states = [load(index.memory, id_) for id_ in held if id_ not in self._seen.given]
        return self._give([s for s in states if s and s.status(now()) == "live"], warning)

    def save_declarations(self, prompts: Iterable[str]) -> list[str]:
        """Save what follows "remember that" in the user's new messages, and return the ids."""
        asking = [prompt for prompt in prompts if "remember" in prompt.lower()]
        if not asking:
            return []
        from strata.memory.sessions.declarations import declared_in

        ids = list(filter(None, (self._save(text) for p in asking for text in declared_in(p))))
        self._seen.given += ids  # the user has just said it
        self._seen.save()
        return ids

    def leave_pointer(self, transcript: str | None = None) -> None:
        from strata.memory.sessions import pointer

        here = locate(self._index, self._cwd, for_writing=True)
        pointer.leave(self._index, here, self._author.to_json(), self._cwd, transcript)

    def _catch_up(self) -> str:
        try:
            self._index.catch_up(["memory"])
        except IndexBusy:
            self._index.stay_behind(self._index.memory)
            return _BEHIND
        return ""

    def _choose(self, prompt: str) -> tuple[list[State], str]:
        triggers = settings(self._index.ledger.path)["triggers"]
        with self._index.steady() as index:
            warning = self._catch_up()
            scopes, given = locate(index, self._cwd).visible, set(self._seen.given)
            typed = fence.unfenced(prompt)
            return choosing.for_prompt(index, typed, scopes, triggers, given), warning

    def _give(
        self, states: Sequence[State], warning: str, last: str | None = None, unread: int = 0
    ) -> str:
        entries = [*map(fence.entry, states), *filter(None, [last])]
        fits = fence.fitting(entries)
        self._seen.given += [state.id for state, fit in zip(states, fits, strict=False) if fit]
        self._seen.save()
        left_out = unread + fits.count(False)
        count = f"{counted(left_out, 'item')} left out for lack of room." if left_out else ""
        shown = [entry for entry, fit in zip(entries, fits, strict=True) if fit]
        return fence.fenced(shown, f"{count} {warning}".strip())

    def _save(self, text: str) -> str | None:
        from strata.memory.context import Context
        from strata.memory.drafts import draft_of
        from strata.memory.saving import save
        from strata.memory.sessions.declarations import subjects_of
        from strata.memory.sessions.mentions import known_subjects

        context = Context(self._index, self._author, self._cwd)
        people, others = subjects_of(text)
        tags, entities = known_subjects(self._index, text, context.scopes())
        tags, entities = (tags + others)[:_MOST_SUBJECTS], (entities + people)[:_MOST_SUBJECTS]
        try:
            draft = draft_of({"text": text, "tags": tags, "entities": entities})
        except StrataError:
            return None  # such as a secret; the user's other declarations are still saved
        return str(save(context, [draft])[0]["id"])
