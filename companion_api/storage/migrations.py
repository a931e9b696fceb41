"""The database's shape. A released migration never changes: add another."""

import secrets

from sqlite_utils import Database, Migrations

migrations = Migrations("table-companion")

FORMAT_1 = (
    "CREATE TABLE settings (name TEXT PRIMARY KEY, value BLOB NOT NULL) WITHOUT ROWID",
    # All but code, id, game and seed is derived from the entries, so that tables can be listed unfolded.
    """CREATE TABLE tables (
        code TEXT PRIMARY KEY, id TEXT NOT NULL UNIQUE, game TEXT NOT NULL, seed BLOB NOT NULL,
        status TEXT NOT NULL, board TEXT NOT NULL, mode TEXT NOT NULL,
        created_at TEXT NOT NULL, finished_at TEXT)""",
    """CREATE TABLE entries (
        code TEXT NOT NULL REFERENCES tables ON DELETE CASCADE, number INTEGER NOT NULL, body TEXT NOT NULL,
        PRIMARY KEY (code, number)) WITHOUT ROWID""",
    """CREATE TABLE requests (
        key_hash BLOB PRIMARY KEY, fingerprint BLOB NOT NULL, outcome TEXT NOT NULL) WITHOUT ROWID""",
    """CREATE TABLE documents (
        game TEXT NOT NULL, id TEXT NOT NULL, body TEXT NOT NULL, PRIMARY KEY (game, id))""",
    """CREATE TABLE records (
        code TEXT NOT NULL, game TEXT NOT NULL, board TEXT NOT NULL, total INTEGER, name TEXT,
        entered INTEGER NOT NULL)""",
    "CREATE INDEX records_by_table ON records (code)",
)


@migrations()
def format_1(db: Database) -> None:
    for statement in FORMAT_1:
        db.execute(statement)
    db.execute("INSERT INTO settings VALUES ('secret', ?)", [secrets.token_bytes(32)])


KNOWN = {"format_1"}
