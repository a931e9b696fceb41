"""Limits, well above real use, that keep one client from exhausting the laptop."""

BODY_BYTES = 64 * 1024
IMPORT_BYTES = 8 * 1024 * 1024
BODY_SECONDS = 10
JSON_DEPTH = 32
TABLES = 100_000
LOG_ENTRIES = 20_000
CLAIMS = 100  # waiting at one table
SHELF_DOCUMENTS = 500  # for one game
