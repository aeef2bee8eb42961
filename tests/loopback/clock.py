"""A clock that can differ from the host's, and time that passes in an instant."""

import struct
import tempfile

from bot.demo.stand_in.clock import Clock


class SkippingClock(Clock):
    """`ahead` is how many seconds it is ahead of the host's, so a slow host makes it positive."""

    def __init__(self, ahead):
        self.ahead = ahead
        self.skipped = 0.0
        # The launcher adds the number in this file to the wall clock of the process it runs.
        self.file = tempfile.NamedTemporaryFile(buffering=0)  # noqa: SIM115
        self.skip(0)

    def now(self):
        return super().now() + self.ahead + self.skipped

    def elapsed(self):
        return super().elapsed() + self.skipped

    def skip(self, seconds):
        self.skipped += seconds
        self.file.seek(0)
        self.file.write(struct.pack("d", self.skipped))
