"""Pure functions from a table to the next one."""
