"""Chinese Poker. Only `hard`, hints and reviews load numpy, and the bot runs those in a worker."""

import os

# numpy reads this as it loads. The matrices are small, so more threads would only add cost.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
