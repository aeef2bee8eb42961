"""Daily boards by language, names on attempts, the daily post, and players kept off the boards."""

import json

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

SNOWFLAKE = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    _give_boards_a_language()
    for name, default in (("name", ""), ("language", "en"), ("best_word", "")):
        op.add_column(
            "daily_attempts", sa.Column(name, sa.Text, nullable=False, server_default=default)
        )
    op.add_column(
        "daily_attempts", sa.Column("ranked", sa.Boolean, nullable=False, server_default=sa.true())
    )
    _name_attempts()
    op.create_table(
        "daily_marks",
        sa.Column("mark", sa.Text, primary_key=True),
        sa.Column("day", sa.Integer, nullable=False),
    )
    op.create_table(
        "daily_posts",
        sa.Column("guild_id", SNOWFLAKE, primary_key=True, autoincrement=False),
        sa.Column("due_at", sa.Double, nullable=False),
        sa.Column("turned_on", sa.Integer, nullable=False),
        sa.Column("tried_at", sa.Double),
        sa.Index("daily_posts_by_due", "due_at"),
    )
    op.create_table(
        "hidden_players",
        sa.Column("user_id", SNOWFLAKE, primary_key=True),
        sa.Column("guild_id", SNOWFLAKE, primary_key=True),
        sqlite_with_rowid=False,
    )


def _give_boards_a_language() -> None:
    """SQLite cannot change a key, so the table is made again."""
    stored = op.get_bind().execute(sa.text("SELECT day, board FROM daily_boards")).all()
    op.drop_table("daily_boards")
    boards = op.create_table(
        "daily_boards",
        sa.Column("day", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("board", sa.Text, nullable=False),
        sa.Column("language", sa.Text, primary_key=True),
    )
    op.bulk_insert(
        boards, [{"day": day, "board": board, "language": "en"} for day, board in stored]
    )


def _name_attempts() -> None:
    """By the person's name in the standings, or else on the attempt's table, if it is kept."""
    standing = """
        FROM standings WHERE standings.user_id = daily_attempts.user_id
        AND standings.guild_id = daily_attempts.guild_id AND standings.game = ''
    """
    op.execute(f"UPDATE daily_attempts SET name = coalesce((SELECT name {standing}), '')")
    others = f"""
        SELECT daily_attempts.user_id, day, data FROM daily_attempts
        JOIN tables ON tables.id = daily_attempts.table_id
        JOIN seats ON seats.table_id = tables.id AND seats.user_id = daily_attempts.user_id
        WHERE NOT EXISTS (SELECT 1 {standing})
    """
    rename = "UPDATE daily_attempts SET name = :name WHERE user_id = :user_id AND day = :day"
    connection = op.get_bind()
    for rows in connection.execute(sa.text(others).execution_options(yield_per=500)).partitions(
        500
    ):
        names = [
            {"user_id": user_id, "day": day, "name": _name(data)} for user_id, day, data in rows
        ]
        connection.execute(sa.text(rename), names)


def _name(data: str) -> str:
    try:
        return str(json.loads(data)["seats"][0]["name"])
    except (ValueError, LookupError, TypeError):  # the bot sets it aside when it falls due
        return ""
