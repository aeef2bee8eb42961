"""Hours, weekdays and time zones."""
