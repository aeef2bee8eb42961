"""Points by month, places at nights, seasons, the month's post and the champions' role."""

import json
from contextlib import suppress

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"

SNOWFLAKE = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    _number_seasons()
    _place_people_at_nights()
    _add_up_points()
    _expect_month_posts()
    op.add_column("guild_settings", sa.Column("champion_role", SNOWFLAKE))
    _create_jobs("role_handovers", sa.Column("channel_id", SNOWFLAKE))
    op.create_table(
        "role_holders",
        sa.Column("guild_id", SNOWFLAKE, primary_key=True),
        sa.Column("user_id", SNOWFLAKE, primary_key=True),
        sa.Column("role_id", SNOWFLAKE, primary_key=True),
        sqlite_with_rowid=False,
    )


def _number_seasons() -> None:
    op.create_table(
        "seasons",
        sa.Column("guild_id", SNOWFLAKE, primary_key=True, autoincrement=False),
        sa.Column("number", sa.Integer, nullable=False),
    )
    op.add_column("standings", sa.Column("season", sa.Integer, nullable=False, server_default="0"))
    op.drop_index("standings_by_rating", "standings")
    columns = ["guild_id", "game", "season", "rating", "user_id"]
    op.create_index("standings_by_rating", "standings", columns)


def _place_people_at_nights() -> None:
    """How equal points were told apart was not stored, except by the title."""
    for name in ("place", "players"):
        column = sa.Column(name, sa.Integer, nullable=False, server_default="0")
        op.add_column("night_results", column)
    others = """
        SELECT count(*) FROM night_results AS other WHERE other.guild_id = night_results.guild_id
        AND other.finished_at = night_results.finished_at
        AND other.night_id = night_results.night_id
    """
    ahead = "(other.points, other.champion) > (night_results.points, night_results.champion)"
    op.execute(f"UPDATE night_results SET players = ({others}), place = 1 + ({others} AND {ahead})")


def _add_up_points() -> None:
    op.create_table(
        "totals",
        sa.Column("user_id", SNOWFLAKE, primary_key=True),
        sa.Column("guild_id", SNOWFLAKE, primary_key=True),
        sa.Column("contest", sa.Text, primary_key=True),
        sa.Column("period", sa.Integer, primary_key=True),
        sa.Column("points", sa.Integer, nullable=False),
        sqlite_with_rowid=False,
    )
    if op.get_bind().dialect.name == "sqlite":
        day_of_night = "CAST(finished_at / 86400 AS integer)"
        month = "day + 1 - strftime('%d', day * 86400, 'unixepoch')"
    else:
        day_of_night = "CAST(floor(finished_at / 86400) AS integer)"
        month = "day + 1 - CAST(extract(day FROM date '1970-01-01' + day) AS integer)"
    scored = {
        "daily": "day, score AS points FROM daily_attempts WHERE ranked AND score IS NOT NULL",
        "nights": f"{day_of_night} AS day, points FROM night_results",
    }
    for contest, rows in scored.items():
        op.execute(
            f"INSERT INTO totals SELECT user_id, guild_id, '{contest}', {month}, sum(points) "
            f"FROM (SELECT user_id, guild_id, {rows}) AS scored GROUP BY 1, 2, 4"
        )
    op.execute(
        "INSERT INTO totals SELECT user_id, guild_id, contest, -1, sum(points) FROM totals "
        "GROUP BY 1, 2, 3"
    )
    columns = ["guild_id", "contest", "period", "points", "user_id"]
    op.create_index("totals_by_points", "totals", columns)


def _expect_month_posts() -> None:
    """Their month is left for the bot to fill in, as this host's clock may be wrong."""
    posts = _create_jobs(
        "month_posts",
        sa.Column("month", sa.Integer),
        sa.Column("night_channel", SNOWFLAKE),
        sa.Column("attempt_channel", SNOWFLAKE),
    )
    op.execute(
        "INSERT INTO month_posts (guild_id, due_at) SELECT DISTINCT guild_id, 0 FROM totals "
        "WHERE period = (SELECT max(period) FROM totals) AND guild_id != 0"
    )
    latest_nights = """
        SELECT guild_id, data FROM nights WHERE id IN (
            SELECT max(night_id) FROM night_results GROUP BY guild_id
        )
    """
    connection = op.get_bind()
    for guild_id, data in connection.execute(
        sa.text(latest_nights).execution_options(yield_per=99)
    ):
        with suppress(ValueError, LookupError, TypeError):  # an unreadable night
            post = posts.update().where(posts.c.guild_id == guild_id)
            connection.execute(post.values(night_channel=int(json.loads(data)["channel_id"])))


def _create_jobs(name: str, *columns: sa.Column[int]) -> sa.Table:
    return op.create_table(
        name,
        sa.Column("guild_id", SNOWFLAKE, primary_key=True, autoincrement=False),
        sa.Column("due_at", sa.Double, nullable=False),
        sa.Column("tried_at", sa.Double),
        *columns,
        sa.Index(f"{name}_by_due", "due_at"),
    )
