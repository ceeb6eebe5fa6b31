"""The owner's work on a whole store: backup, restore, repair, key rotation and status."""
