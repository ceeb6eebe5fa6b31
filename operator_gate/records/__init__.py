"""What the gate writes to the ledger and reads back: receipts, permits and outcomes."""
