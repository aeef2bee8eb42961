"""The thinking worker: it runs pickled calls from its input until that closes.

It imports little, and so stays small. A bot that is killed outright closes the input too.
"""

import os
import pickle
import signal
import sys
from contextlib import suppress


def serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the bot to handle
    if hasattr(os, "nice"):
        os.nice(10)  # answering clicks comes first
    with suppress(EOFError, BrokenPipeError), sys.stdout.buffer as answers:
        while True:
            think = pickle.load(sys.stdin.buffer)
            pickle.dump(think(), answers)
            answers.flush()


if __name__ == "__main__":
    serve()
