"""Looking back at what agents did: their sessions, and which call broke a check."""
