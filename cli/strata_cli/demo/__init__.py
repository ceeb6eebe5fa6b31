"""The story of a stop: acted out in a throwaway home, or followed in the real ledger."""
