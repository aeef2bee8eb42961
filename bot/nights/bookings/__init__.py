"""Standing nights: when each is next, and opening its sign-up with nobody there to do it."""
