"""Many machines' decisions and checkpoints in one PostgreSQL database.

Only `database` imports psycopg. `membership`, `seen` and `leaving` work without it.
"""
