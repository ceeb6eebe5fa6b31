"""Programs that copy, pack, change or delete files."""
