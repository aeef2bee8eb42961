"""Pure functions, with no database and no Discord."""
