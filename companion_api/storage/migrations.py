"""The database's shape. A released migration never changes: add another."""

import secrets

from sqlite_utils import Database, Migrations

migrations = Migrations("table-companion")

_COUNT_IN = """
    INSERT INTO players VALUES (new.player, new.name, 1, new.finished, new.won) ON CONFLICT (player)
    DO UPDATE SET seats = seats + 1, plays = plays + new.finished, wins = wins + new.won;"""
_COUNT_OUT = """
    UPDATE players SET seats = seats - 1, plays = plays - old.finished, wins = wins - old.won
    WHERE player = old.player;
    DELETE FROM players WHERE player = old.player AND seats = 0;"""

FORMAT_1 = (
    "CREATE TABLE settings (name TEXT PRIMARY KEY, value BLOB NOT NULL) WITHOUT ROWID",
    # All but code, id, game and seed is derived from the entries, so that tables can be listed unfolded.
    """CREATE TABLE tables (
        code TEXT NOT NULL UNIQUE, id TEXT NOT NULL UNIQUE, game TEXT NOT NULL, seed BLOB NOT NULL,
        status TEXT NOT NULL, board TEXT NOT NULL, mode TEXT NOT NULL,
        created_at TEXT NOT NULL, finished_at TEXT, imported INTEGER NOT NULL, number INTEGER PRIMARY KEY)""",
    "CREATE INDEX tables_by_date ON tables (created_at)",
    "CREATE INDEX tables_by_game ON tables (game, created_at)",
    # Counted as they come and go, because count(*) reads every row.
    "INSERT INTO settings VALUES ('tables', 0)",
    """CREATE TRIGGER table_added AFTER INSERT ON tables BEGIN
        UPDATE settings SET value = value + 1 WHERE name = 'tables'; END""",
    """CREATE TRIGGER table_deleted AFTER DELETE ON tables BEGIN
        UPDATE settings SET value = value - 1 WHERE name = 'tables'; END""",
    """CREATE TABLE entries (
        code TEXT NOT NULL REFERENCES tables (code) ON DELETE CASCADE, number INTEGER NOT NULL,
        body TEXT NOT NULL, PRIMARY KEY (code, number)) WITHOUT ROWID""",
    """CREATE TABLE requests (
        key_hash BLOB PRIMARY KEY, fingerprint BLOB NOT NULL, outcome TEXT NOT NULL) WITHOUT ROWID""",
    """CREATE TABLE documents (
        game TEXT NOT NULL, id TEXT NOT NULL, body TEXT NOT NULL, PRIMARY KEY (game, id))""",
    """CREATE TABLE records (
        code TEXT NOT NULL, game TEXT NOT NULL, board TEXT NOT NULL, total INTEGER, name TEXT,
        entered INTEGER NOT NULL)""",
    "CREATE INDEX records_by_table ON records (code)",
    # A row for each result, or for each seat while the game is open. `spelling` is the name without
    # case or Unicode form, and `player` is that after merges. Both are null for an automatic opponent.
    """CREATE TABLE plays (
        number INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE, position INTEGER NOT NULL,
        game TEXT NOT NULL, created_at TEXT NOT NULL, player TEXT, spelling TEXT,
        seat INTEGER, name TEXT NOT NULL, finished INTEGER NOT NULL, rank INTEGER, total INTEGER,
        won INTEGER NOT NULL, rating TEXT, band TEXT, breakdown TEXT NOT NULL,
        PRIMARY KEY (number, position)) WITHOUT ROWID""",
    "CREATE INDEX plays_by_player ON plays (player, created_at, number)",
    "CREATE INDEX plays_by_player_and_game ON plays (player, game, created_at, number)",
    "CREATE INDEX plays_rated ON plays (total DESC, created_at, rating, band) WHERE rating IS NOT NULL",
    """CREATE TABLE board_scores (
        number INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE, game TEXT NOT NULL,
        created_at TEXT NOT NULL, board TEXT NOT NULL, board_name TEXT NOT NULL,
        total INTEGER NOT NULL, name TEXT NOT NULL, PRIMARY KEY (number, board)) WITHOUT ROWID""",
    "CREATE INDEX board_scores_best ON board_scores (game, board, total DESC, created_at)",
    """CREATE TABLE aliases (
        spelling TEXT PRIMARY KEY, name TEXT NOT NULL, merged_into TEXT NOT NULL) WITHOUT ROWID""",
    # Running sums of `plays`, so that listing the players reads none of their games.
    """CREATE TABLE players (
        player TEXT PRIMARY KEY, name TEXT NOT NULL,
        seats INTEGER NOT NULL, plays INTEGER NOT NULL, wins INTEGER NOT NULL) WITHOUT ROWID""",
    f"CREATE TRIGGER play_added AFTER INSERT ON plays WHEN new.player IS NOT NULL BEGIN {_COUNT_IN} END",
    f"CREATE TRIGGER play_deleted AFTER DELETE ON plays BEGIN {_COUNT_OUT} END",
    f"CREATE TRIGGER play_merged AFTER UPDATE OF player ON plays BEGIN {_COUNT_IN} {_COUNT_OUT} END",
)


@migrations()
def format_1(db: Database) -> None:
    for statement in FORMAT_1:
        db.execute(statement)
    db.execute("INSERT INTO settings VALUES ('secret', ?)", [secrets.token_bytes(32)])


# A player with two seats at one table has one play there, and one win at most.
_OTHER_SEAT = """SELECT 1 FROM plays AS other
    WHERE other.number = {0}.number AND other.position != {0}.position AND +other.player = {0}.player"""
_PLAY = f"({{0}}.finished AND NOT EXISTS ({_OTHER_SEAT}))"
_WIN = f"({{0}}.won AND NOT EXISTS ({_OTHER_SEAT} AND other.won))"
_KEPT_NAME = "coalesce((SELECT into_name FROM aliases WHERE merged_into = new.player), new.name)"
_COUNT_GAME_IN = f"""
    INSERT INTO players VALUES (new.player, {_KEPT_NAME}, 1, {_PLAY.format("new")}, {_WIN.format("new")})
    ON CONFLICT (player)
    DO UPDATE SET seats = seats + 1, plays = plays + excluded.plays, wins = wins + excluded.wins;"""
_COUNT_GAME_OUT = f"""
    UPDATE players
    SET seats = seats - 1, plays = plays - {_PLAY.format("old")}, wins = wins - {_WIN.format("old")}
    WHERE player = old.player;
    DELETE FROM players WHERE player = old.player AND seats = 0;"""

FORMAT_2 = (
    # `board`, `mode`, `family`, `rating` and `band` hold JSON: a message, or a text such as a name or an id.
    # Only a game can tell what format 1's English meant, so those rows have no `family` until it has.
    "ALTER TABLE tables ADD COLUMN family TEXT",
    "UPDATE tables SET board = json_quote(board), mode = json_quote(mode)",
    "CREATE INDEX tables_in_english ON tables (game, board, mode) WHERE family IS NULL",
    "DROP INDEX plays_rated",
    "UPDATE plays SET rating = json_quote(rating), band = json_quote(band) WHERE rating IS NOT NULL",
    "CREATE INDEX plays_rated ON plays (game, total DESC, created_at, rating, band) WHERE rating IS NOT NULL",
    "ALTER TABLE plays ADD COLUMN stars INTEGER",
    """UPDATE plays SET stars = json_extract(breakdown, '$.stars')
        WHERE instr(breakdown, '"stars"') AND json_valid(breakdown)""",
    # The logbook is ordered by `played_at`, which is `created_at` until a game is given a `date`.
    *(f"ALTER TABLE {it} RENAME created_at TO played_at" for it in ("tables", "plays", "board_scores")),
    "ALTER TABLE tables ADD COLUMN date TEXT",
    "ALTER TABLE tables ADD COLUMN created_at TEXT",
    "UPDATE tables SET created_at = played_at",
    # Format 1 awarded the win while a total on paper was awaited.
    "ALTER TABLE plays ADD COLUMN provisional INTEGER NOT NULL DEFAULT 0",
    """UPDATE plays SET provisional = 1, won = 0 WHERE number IN (
        SELECT number FROM plays WHERE finished AND total IS NULL AND stars IS NULL
        AND CASE WHEN json_valid(breakdown) THEN json_extract(breakdown, '$.paper') END)""",
    # Format 1 took a faulty sheet that the host had accepted for a best score.
    "ALTER TABLE plays ADD COLUMN faulty INTEGER NOT NULL DEFAULT 0",
    """UPDATE plays SET faulty = 1 WHERE instr(breakdown, '"accepted"')""",
    """DELETE FROM board_scores WHERE (number, name, total) IN (
        SELECT number, name, total FROM plays WHERE faulty)""",
    "ALTER TABLE plays ADD COLUMN marks TEXT NOT NULL DEFAULT ''",
    # The points that a player's choices cost. They are slow to work out, so that waits until someone asks.
    "ALTER TABLE plays ADD COLUMN reviewed INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE plays ADD COLUMN lost REAL",
    # For the owner's page, which lists the open tables and every phone that waits.
    "ALTER TABLE tables ADD COLUMN claims INTEGER NOT NULL DEFAULT 0",
    "CREATE INDEX tables_open ON tables (number) WHERE status != 'finished'",
    "CREATE INDEX tables_claimed ON tables (number) WHERE claims > 0",
    # The spelling that the owner chose to keep, which outlasts the games played under it.
    "ALTER TABLE aliases ADD COLUMN into_name TEXT",
    """UPDATE aliases SET into_name = coalesce(
        (SELECT name FROM players WHERE player = aliases.merged_into),
        (SELECT name FROM aliases AS kept WHERE kept.spelling = aliases.merged_into))""",
    *(f"DROP TRIGGER play_{it}" for it in ("added", "deleted", "merged")),
    f"""CREATE TRIGGER play_added AFTER INSERT ON plays WHEN new.player IS NOT NULL
        BEGIN {_COUNT_GAME_IN} END""",
    f"CREATE TRIGGER play_deleted AFTER DELETE ON plays BEGIN {_COUNT_GAME_OUT} END",
    f"""CREATE TRIGGER play_merged AFTER UPDATE OF player ON plays
        BEGIN {_COUNT_GAME_IN} {_COUNT_GAME_OUT} END""",
    """UPDATE players SET (plays, wins) = (
        SELECT count(DISTINCT iif(finished, number, NULL)), count(DISTINCT iif(won, number, NULL))
        FROM plays WHERE plays.player = players.player)""",
)


@migrations()
def format_2(db: Database) -> None:
    for statement in FORMAT_2:
        db.execute(statement)


KNOWN = {"format_1", "format_2"}
