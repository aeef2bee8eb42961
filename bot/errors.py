"""The one kind of failure that is reported without a traceback."""


class UserError(Exception):
    """Something the person at the keyboard can mend. The text names the cause and the fix."""
