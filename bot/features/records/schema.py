"""The tables of the records. A change here needs a migration."""

from sqlalchemy import Boolean, Column, Double, Index, Integer, Table, Text

from bot.store.schema import Snowflake, metadata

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
    # The rating after this game. It is NULL if the game was unrated, or is too old to say.
    Column("rating", Integer),
    sqlite_with_rowid=False,
)

standings = Table(
    "standings",
    metadata,
    Column("user_id", Snowflake, primary_key=True),
    Column("guild_id", Snowflake, primary_key=True),
    Column("game", Text, primary_key=True),
    Column("name", Text, nullable=False),
    # The rating as the leaderboard shows it: NULL for someone unrated or taken off the boards.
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

# A person's username is repeated for each place where they have records, so that it is deleted
# along with those records.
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

# A mark replaces a row of hidden_players once that person has deleted their data.
removal_marks = Table(
    "removal_marks",
    metadata,
    Column("guild_id", Snowflake, primary_key=True),
    Column("mark", Text, primary_key=True),
    sqlite_with_rowid=False,
)

NAMED = [standings]
"""These tables keep a display name for each person in each place. A feature may add its own."""
