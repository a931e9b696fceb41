"""Limits, well above real use, that keep one client from exhausting the laptop."""

BODY_BYTES = 64 * 1024
# An import's limits are sized for the export of a full log: see benchmarks/long_log.py.
IMPORT_BYTES = 48 * 1024 * 1024
IMPORT_ENTRY_BYTES = 256 * 1024
IMPORT_ITEMS = 500  # in any list or object inside an entry, and seats in the game
IMPORT_FOLD_SECONDS = 30  # of processor time, since a stored game is folded again whenever it is opened
IMPORT_CHECK_SECONDS = 180
IMPORT_BODY_SECONDS = 120  # the largest file, over a weak Wi-Fi
ZIP_FILES = 5000
ZIP_UNPACKED_BYTES = 512 * 1024 * 1024
BODY_SECONDS = 10
IMPORT_BYTES_HELD = 2 * IMPORT_BYTES  # of all the imports that are arriving or waiting their turn
HEADER_BYTES = 32 * 1024
HEADER_SECONDS = 10
PIPELINED = 100  # requests waiting on one connection
STALL_SECONDS = 30  # for a reader to take any of what waits for it
IDLE_SECONDS = 75
STREAMS = 3000  # fewer if the system allows too few sockets
WSGI_STREAMS = 120  # for each worker, where every stream holds a thread
WRONG_CODES = 200  # different ones, from one address
WRONG_CODE_SECONDS = 600
WRONG_CODE_ADDRESSES = 1000  # remembered at once
JSON_DEPTH = 32
JSON_CONTAINERS = 2_000_000  # lists and objects: each takes 20 times more memory than text
JSON_VALUES = 5_000_000
TABLES = 100_000
CACHE_BYTES = 128 * 1024 * 1024  # of folded tables in memory, by estimate
LOG_ENTRIES = 20_000
CLAIMS = 100  # waiting at one table
OPEN_TABLES_LISTED = 12  # on the owner's page, and as many again with a claim
SHELF_DOCUMENTS = 500  # for one game
THREADS = 10  # that answer the command's requests
CHECKS = 3  # paper sheets being checked at once: each holds one of those threads
QUESTIONS = 4  # requests that are with the coach or wait for it, likewise
