"""What a thinking worker does as it starts. It is kept apart so that it imports little."""

import multiprocessing
import os
import signal
import threading


def prepare() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the bot to handle
    if hasattr(os, "nice"):
        os.nice(5)  # answering clicks comes first
    threading.Thread(target=_leave_with_parent, daemon=True).start()


def _leave_with_parent() -> None:
    """A bot that is killed outright cannot stop its worker."""
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(0)
