"""No text makes the SQL reading fail, or hides a statement that stands before it."""

from operator_gate.programs.sql.script import changes

SEEDS = [
    b"DELETE FROM a WHERE (1 = 1) OR b = 'c'",
    b"DO $$ BEGIN TRUNCATE a, b; END $$; ALTER TABLE a DROP c",
    b"/*!40000 UPDATE `a` SET b = 1 */ \\G",
]


def check(data: bytes) -> None:
    text = data.decode(errors="replace")
    for dialect in ("", "mysql"):
        assert changes(f"DROP TABLE first; {text}", dialect)[0].name == "first"
