"""The ledger's failures, divided by what the caller should do next."""

from strata.errors import StrataError

REPAIR_ADVICE = "Run `strata-verify` for the details, then `strata repair` or `strata restore`."


class LedgerBusy(StrataError):
    """Nothing was written; trying again is safe."""

    def __init__(self, message: str) -> None:
        super().__init__("ledger_busy", message)


class LedgerDamaged(StrataError):
    """Stored bytes failed a check; only the owner may repair them."""

    def __init__(self, cause: str, verdict: str = "damaged") -> None:
        super().__init__("ledger_damaged", f"The ledger is damaged: {cause}. {REPAIR_ADVICE}")
        self.cause = cause
        self.verdict = verdict


class LedgerUnsupported(StrataError):
    """A newer Strata wrote this."""

    def __init__(self, cause: str) -> None:
        super().__init__("ledger_unsupported", f"The ledger is too new: {cause}. Upgrade Strata.")
        self.cause = cause


class LedgerRewound(StrataError):
    """A frame that was once read is no longer in the log."""

    def __init__(self, seq: int) -> None:
        super().__init__(
            "ledger_rewound",
            f"The ledger once held frame {seq} and no longer does: an older copy was put in its "
            "place. Put the newer one back, or run `strata repair --accept-rollback`.",
        )


def unwritable(error: OSError, store: str) -> StrataError:
    return StrataError(
        "ledger_unwritable",
        f"The ledger in {store} cannot be written: {error.strerror or error}. "
        "Free some space or fix the folder's permissions, then try again.",
    )
