"""Values that stand where one of Discord's ids would. Those are all positive.

No two are equal, so that one cannot pass for another. They are stored, and never change.
"""

DIRECT_MESSAGES = 0
"""This is the server id of whatever happens outside any server."""
FORGOTTEN = -1
"""This replaces the id of someone whose data has been deleted."""
NOBODY = -2
"""This is the host of a game that nobody opened, or the reader of a message for everyone."""
COMPUTERS = -3
"""This is the computers' side in a running score."""
WHOLE_CHANNEL = -4
"""This is the holder of a table that a whole channel shares."""
ANY_CHANNEL = -5
"""This is the channel of a private table, which follows its player everywhere."""
EVERYONE_ROLE = -6
"""This is the role @everyone."""
HUNTERS = -7
"""This is the holder of a channel's hunt, which runs beside its timed round."""
