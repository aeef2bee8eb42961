"""Benchmarks of the real `gamenight run` process against the loopback Discord."""
