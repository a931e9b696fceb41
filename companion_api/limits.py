"""Limits, well above real use, that keep one client from exhausting the laptop."""

BODY_BYTES = 64 * 1024
IMPORT_BYTES = 8 * 1024 * 1024
IMPORT_ENTRY_BYTES = 256 * 1024
IMPORT_ITEMS = 500  # in any list or object inside an entry, and seats in the game
IMPORT_FOLD_SECONDS = 3  # of processor time, since a stored game is folded again whenever it is opened
IMPORT_CHECK_SECONDS = 20
BODY_SECONDS = 10
JSON_DEPTH = 32
TABLES = 100_000
LOG_ENTRIES = 20_000
CLAIMS = 100  # waiting at one table
SHELF_DOCUMENTS = 500  # for one game
CHECKS = 3  # paper sheets being checked at once: each holds one of the server's ten worker threads
