"""Pure functions from a night to the next one."""
