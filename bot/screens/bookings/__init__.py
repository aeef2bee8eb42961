"""The screens of /schedule, and what a booking posts."""
