"""The kinds of frame. A kind's code is its place in KINDS, from 1: only ever add to the end."""

KINDS = (
    # the ledger's own
    "key", "recovery", "backup", "forget",
    # memory
    "memory", "amend", "backfill", "session",
    # the gate
    "stop", "flag", "pass", "permitted", "permit", "spend", "revoke", "mode", "trash", "undo",
    # what calls led to
    "outcome", "commit", "issue", "comment", "pull_request",
    "team",
    # only in a store whose memories are, or were, encrypted
    "encryption",
)  # fmt: skip
CODES = {name: code for code, name in enumerate(KINDS, 1)}
NAMES = dict(enumerate(KINDS, 1))

# One or two for every tool call, so readers that do not need them skip them by header.
BULK = frozenset({"pass", "outcome"})

# These hold no user text, and the log or a permit would mean something else without them.
PERMANENT = frozenset({"key", "recovery", "forget", "permit", "spend", "revoke"})
