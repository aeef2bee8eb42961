"""Building the index of places and time zones."""
