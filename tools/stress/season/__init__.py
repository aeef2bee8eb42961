"""A simulated season of honest players and cheats, on the real tables and records."""
