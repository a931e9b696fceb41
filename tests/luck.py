"""The server's dice, shuffles, codes and tokens, drawn from a seed so that a test plays the same every time.

`python -m tests.luck FLAGS` is the real command, with its secrets drawn from $SERVER_LUCK.
"""

import os
import secrets
import signal
import sys
import uuid
from functools import cache
from random import Random

from companion_api.server.command import main

SEEDED_COMMAND = [sys.executable, "-m", "tests.luck"]


def seed_secrets(luck, patch=setattr):
    # A stream for each purpose, so that phones racing for tokens do not change the next table's dice.
    stream = cache(lambda purpose: Random(f"{luck}/{purpose}"))
    patch(secrets, "token_bytes", lambda size=None: stream(size).randbytes(size or 32))
    patch(secrets, "choice", stream("choice").choice)
    patch(secrets, "randbelow", stream("randbelow").randrange)
    patch(uuid, "uuid4", lambda: uuid.UUID(bytes=stream("id").randbytes(16), version=4))


if __name__ == "__main__":
    signal.signal(signal.SIGHUP, signal.SIG_DFL)  # as from a terminal, even if the tests run under `nohup`
    seed_secrets(os.environ["SERVER_LUCK"])
    main()
