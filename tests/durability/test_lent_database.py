"""What sqlite-utils would do by itself, and must not do here."""

import sqlite3

import pytest


def test_a_mistyped_table_is_neither_created_nor_read_as_empty(server):
    for use in (lambda table: table.insert({"code": "A"}), lambda table: list(table.rows)):
        with (
            pytest.raises(sqlite3.OperationalError, match="no such table"),
            server.room.database.writing() as connection,
        ):
            use(connection["entry"])


def test_a_write_outside_an_immediate_transaction_is_refused(server):
    with server.room.database.reading() as connection, pytest.raises(RuntimeError, match="writing"):
        connection["settings"].insert({"name": "stray", "value": 1})


def test_writes_through_tables_are_taken_back_with_their_transaction(server):
    with pytest.raises(KeyError), server.room.database.writing() as connection:
        connection["settings"].insert({"name": "stray", "value": 1})
        raise KeyError
    with server.room.database.reading() as connection:
        assert connection["settings"].count_where("name = 'stray'") == 0
