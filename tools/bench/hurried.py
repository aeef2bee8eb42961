"""`gamenight run`, with timers and caches that also count the time which the loopback skips.

On SIGUSR1 it prints how many blocks of memory Python holds, which shows a leak sooner than the
resident size does.
"""

import gc
import signal
import sys
import time


def _report(*_: object) -> None:
    gc.collect()
    print("blocks", sys.getallocatedblocks(), flush=True)


if __name__ == "__main__":
    began_at = time.time()  # which the launcher has made to skip
    time.monotonic = lambda: time.time() - began_at
    signal.signal(signal.SIGUSR1, _report)

    from bot.cli import run

    run.run()
