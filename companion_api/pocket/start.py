"""What the worker calls first."""

import gc
import time
from pathlib import Path

from companion_api.pocket.phone import Phone
from companion_api.storage.database import StorageTrouble


def start(data: str, address: str, language: str) -> Phone | str:
    """The API, or the type of the problem that keeps the database shut."""
    # A worker is one thread: the process's time is its own, and a sleep could give way to nobody.
    vars(time).update(thread_time=time.process_time, sleep=lambda seconds: None)
    try:
        phone = Phone(Path(data), address)
    except StorageTrouble as trouble:
        return trouble.cause.slug
    phone.prepare(language)
    # The worker turned the collector off for the imports, and what they made is never garbage.
    gc.freeze()
    gc.enable()
    return phone
