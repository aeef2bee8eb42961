"""Chinese Poker. Only `hard`, hints and reviews load numpy, and the bot runs those in a worker."""

import os

# Read when numpy loads. The matrices are small, so more threads would only cost memory and CPU.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
