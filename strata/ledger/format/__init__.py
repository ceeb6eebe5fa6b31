"""The bytes of the log. Nothing here reads or writes a file."""
