"""The append-only, signed log. docs/format.md states its bytes."""

from strata.ledger.errors import LedgerBusy, LedgerDamaged, LedgerRewound
from strata.ledger.format.head import Head
from strata.ledger.ledger import Ledger, Transaction

__all__ = ["Head", "Ledger", "LedgerBusy", "LedgerDamaged", "LedgerRewound", "Transaction"]
