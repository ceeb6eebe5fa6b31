"""What the gate would have said about past tool calls."""
