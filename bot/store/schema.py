"""Today's schema. A change here needs a migration under migrations/versions/."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    false,
    true,
)

metadata = MetaData()

# SQLite's INTEGER is 64 bits wide, and only under that name is a key the row id.
Snowflake = BigInteger().with_variant(Integer(), "sqlite")

tables = Table(
    "tables",
    metadata,
    Column("id", Snowflake, primary_key=True, autoincrement=False),
    Column("guild_id", Snowflake, nullable=False),
    Column("version", Integer, nullable=False),
    Column("due_at", Double, nullable=False),
    Column("data", Text, nullable=False),
    # Whether what is due, such as its removal, gives way to live deadlines.
    Column("can_wait", Boolean, nullable=False, server_default=false()),
    Index("tables_by_due", "can_wait", "due_at"),
    Index("tables_by_guild", "guild_id"),
)

seats = Table(
    "seats",
    metadata,
    Column("table_id", Snowflake, primary_key=True),
    Column("user_id", Snowflake, primary_key=True),
    Column("game", Text, nullable=False),
    # Set while this is the person's one table of this game in that channel.
    Column("claimed_channel", Snowflake),
    Index("seats_by_claim", "claimed_channel", "game", "user_id", unique=True),
    Index("seats_by_user", "user_id"),
    sqlite_with_rowid=False,
)

results = Table(
    "results",
    metadata,
    Column("user_id", Snowflake, primary_key=True),
    Column("table_id", Snowflake, primary_key=True),
    Column("guild_id", Snowflake, nullable=False),
    Column("game", Text, nullable=False),
    Column("level", Text),
    Column("outcome", Text, nullable=False),
    Column("rated", Boolean, nullable=False),
    Column("score", Integer),
    Column("finished_at", Double, nullable=False),
    sqlite_with_rowid=False,
)

standings = Table(
    "standings",
    metadata,
    Column("user_id", Snowflake, primary_key=True),
    Column("guild_id", Snowflake, primary_key=True),
    Column("game", Text, primary_key=True),
    Column("name", Text, nullable=False),
    # As the leaderboard shows it: empty for someone who is unrated, or was taken off the boards.
    Column("rating", Integer),
    Column("record", Text, nullable=False),
    Column("points", Double, nullable=False, server_default="1000"),
    Column("rated_games", Integer, nullable=False, server_default="0"),
    Column("owed", Double, nullable=False, server_default="0"),
    Column("season", Integer, nullable=False, server_default="0"),
    Index("standings_by_rating", "guild_id", "game", "season", "rating", "user_id"),
    sqlite_with_rowid=False,
)

seasons = Table(
    "seasons",
    metadata,
    Column("guild_id", Snowflake, primary_key=True, autoincrement=False),
    Column("number", Integer, nullable=False),
)

totals = Table(
    "totals",
    metadata,
    Column("user_id", Snowflake, primary_key=True),
    Column("guild_id", Snowflake, primary_key=True),
    Column("contest", Text, primary_key=True),
    # A month's first day, or -1 for all time.
    Column("period", Integer, primary_key=True),
    Column("points", Integer, nullable=False),
    Index("totals_by_points", "guild_id", "contest", "period", "points", "user_id"),
    sqlite_with_rowid=False,
)

# A row for each place where someone has records, so that it goes when they do. All say the same.
usernames = Table(
    "usernames",
    metadata,
    Column("user_id", Snowflake, primary_key=True),
    Column("guild_id", Snowflake, primary_key=True),
    Column("username", Text, nullable=False),
    sqlite_with_rowid=False,
)

hidden_players = Table(
    "hidden_players",
    metadata,
    Column("user_id", Snowflake, primary_key=True),
    Column("guild_id", Snowflake, primary_key=True),
    sqlite_with_rowid=False,
)

# All that is left of a row above once its person has deleted their data.
removal_marks = Table(
    "removal_marks",
    metadata,
    Column("guild_id", Snowflake, primary_key=True),
    Column("mark", Text, primary_key=True),
    sqlite_with_rowid=False,
)

# People whose data is partly deleted. Whoever finds one due finishes the work.
deletions = Table(
    "deletions",
    metadata,
    Column("user_id", Snowflake, primary_key=True, autoincrement=False),
    Column("due_at", Double, nullable=False),
)

daily_boards = Table(
    "daily_boards",
    metadata,
    Column("day", Integer, primary_key=True, autoincrement=False),
    Column("board", Text, nullable=False),
    Column("language", Text, primary_key=True),
)

daily_attempts = Table(
    "daily_attempts",
    metadata,
    Column("user_id", Snowflake, primary_key=True),
    Column("day", Integer, primary_key=True),
    Column("guild_id", Snowflake, nullable=False),
    Column("table_id", Snowflake, nullable=False),
    Column("score", Integer),
    Column("name", Text, nullable=False, server_default=""),
    Column("language", Text, nullable=False, server_default="en"),
    Column("best_word", Text, nullable=False, server_default=""),
    Column("ranked", Boolean, nullable=False, server_default=true()),
    Index("daily_attempts_by_score", "guild_id", "day", "score"),
    sqlite_with_rowid=False,
)

# All that is left, until its day is over, of an attempt whose owner deleted their data.
daily_marks = Table(
    "daily_marks",
    metadata,
    Column("mark", Text, primary_key=True),
    Column("day", Integer, nullable=False),
)

daily_posts = Table(
    "daily_posts",
    metadata,
    Column("guild_id", Snowflake, primary_key=True, autoincrement=False),
    Column("due_at", Double, nullable=False),
    Column("turned_on", Integer, nullable=False),
    # The first try at the latest post, whether or not it arrived.
    Column("tried_at", Double),
    Index("daily_posts_by_due", "due_at"),
)

month_posts = Table(
    "month_posts",
    metadata,
    Column("guild_id", Snowflake, primary_key=True, autoincrement=False),
    Column("due_at", Double, nullable=False),
    Column("tried_at", Double),
    # The next to be announced. Empty until the first start after an upgrade.
    Column("month", Integer),
    # Where the latest night was held, and where the daily board was last played.
    Column("night_channel", Snowflake),
    Column("attempt_channel", Snowflake),
    Index("month_posts_by_due", "due_at"),
)

role_handovers = Table(
    "role_handovers",
    metadata,
    Column("guild_id", Snowflake, primary_key=True, autoincrement=False),
    Column("due_at", Double, nullable=False),
    Column("tried_at", Double),
    # Of the night that was won, where a failure is explained.
    Column("channel_id", Snowflake),
    Index("role_handovers_by_due", "due_at"),
)

role_holders = Table(
    "role_holders",
    metadata,
    Column("guild_id", Snowflake, primary_key=True),
    Column("user_id", Snowflake, primary_key=True),
    Column("role_id", Snowflake, primary_key=True),
    sqlite_with_rowid=False,
)

guild_settings = Table(
    "guild_settings",
    metadata,
    Column("guild_id", Snowflake, primary_key=True, autoincrement=False),
    Column("level", Text),
    Column("turn_seconds", Integer, nullable=False),
    Column("reminders", Boolean, nullable=False),
    Column("blackjack_rules", Text),
    Column("daily_channel", Snowflake),
    Column("language", Text),
    Column("champion_role", Snowflake),
)

nights = Table(
    "nights",
    metadata,
    Column("id", Snowflake, primary_key=True, autoincrement=False),
    Column("guild_id", Snowflake, nullable=False),
    Column("version", Integer, nullable=False),
    Column("due_at", Double, nullable=False),
    Column("data", Text, nullable=False),
    # Set while this is that channel's one night; negated while its time is still far off.
    Column("claimed_channel", Snowflake),
    Column("can_wait", Boolean, nullable=False, server_default=false()),
    Index("nights_by_due", "can_wait", "due_at"),
    Index("nights_by_claim", "claimed_channel", unique=True),
)

night_players = Table(
    "night_players",
    metadata,
    Column("night_id", Snowflake, primary_key=True),
    Column("user_id", Snowflake, primary_key=True),
    Index("night_players_by_user", "user_id"),
    sqlite_with_rowid=False,
)

night_results = Table(
    "night_results",
    metadata,
    Column("user_id", Snowflake, primary_key=True),
    Column("night_id", Snowflake, primary_key=True),
    Column("guild_id", Snowflake, nullable=False),
    Column("name", Text, nullable=False),
    Column("points", Integer, nullable=False),
    Column("champion", Boolean, nullable=False),
    Column("finished_at", Double, nullable=False),
    Column("place", Integer, nullable=False, server_default="0"),
    Column("players", Integer, nullable=False, server_default="0"),
    Index("night_results_by_time", "guild_id", "finished_at"),
    sqlite_with_rowid=False,
)

bookings = Table(
    "bookings",
    metadata,
    Column("id", Snowflake, primary_key=True, autoincrement=False),
    Column("guild_id", Snowflake, nullable=False),
    Column("channel_id", Snowflake, nullable=False),
    Column("version", Integer, nullable=False),
    Column("due_at", Double, nullable=False),
    # One that has stopped is kept for a while, to say why.
    Column("is_running", Boolean, nullable=False),
    Column("data", Text, nullable=False),
    Index("bookings_by_due", "due_at"),
    Index("bookings_by_guild", "guild_id"),
    Index("bookings_by_channel", "channel_id"),
)

booking_reminders = Table(
    "booking_reminders",
    metadata,
    Column("booking_id", Snowflake, primary_key=True),
    Column("user_id", Snowflake, primary_key=True),
    Index("booking_reminders_by_user", "user_id"),
    sqlite_with_rowid=False,
)

# The zone of a server's latest booking, which the next need not repeat.
guild_zones = Table(
    "guild_zones",
    metadata,
    Column("guild_id", Snowflake, primary_key=True, autoincrement=False),
    Column("zone", Text, nullable=False),
)

registrations = Table(
    "registrations",
    metadata,
    # The server that has the commands, or the application when they are global.
    Column("owner_id", Snowflake, primary_key=True, autoincrement=False),
    Column("digest", Text, nullable=False),
)

servers = Table(
    "servers",
    metadata,
    Column("guild_id", Snowflake, primary_key=True, autoincrement=False),
    # Empty while the bot is in it.
    Column("left_at", Double),
)

# The stretches of time in which a shard could hear and save a move.
uptime = Table(
    "uptime",
    metadata,
    Column("shard_count", Integer, primary_key=True),
    Column("shard_id", Integer, primary_key=True),
    Column("began_at", Double, primary_key=True),
    Column("seen_at", Double, nullable=False),
)

processes = Table(
    "processes",
    metadata,
    Column("id", Text, primary_key=True),
    Column("host", Text, nullable=False),
    Column("pid", Integer, nullable=False),
    Column("shard_count", Integer, nullable=False),
    Column("shard_ids", Text, nullable=False),
    Column("beats", Integer, nullable=False),
    Column("deletions", Integer, nullable=False, server_default="0"),
    Column("identify_at", Double),
)
