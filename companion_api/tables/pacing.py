"""Lets slow work share the interpreter with the tables' moves."""

import threading
import time

# After sleep(0) a thread can take the GIL straight back, before the one that waits for it has woken.
REST_SECONDS = 0.0001


def give_way() -> None:
    if threading.active_count() > 1:
        time.sleep(REST_SECONDS)
