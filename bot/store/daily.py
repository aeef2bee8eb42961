"""The daily boards and each person's attempts. Days are counted from 1970, in UTC."""

from sqlalchemy import Connection, func, select

from bot.store.rows import DailyRecord, DailyStanding
from bot.store.schema import daily_attempts as attempts
from bot.store.schema import daily_boards as boards


def board(connection: Connection, day: int) -> str | None:
    found: str | None = connection.scalar(select(boards.c.board).where(boards.c.day == day))
    return found


def set_board(connection: Connection, day: int, rolled: str) -> None:
    connection.execute(boards.insert().values(day=day, board=rolled))


def begin(connection: Connection, user_id: int, day: int, guild_id: int, table_id: int) -> None:
    """The key refuses a second attempt, from whatever server it comes."""
    row = {"user_id": user_id, "day": day, "guild_id": guild_id, "table_id": table_id}
    connection.execute(attempts.insert(), row)


def finish(connection: Connection, user_id: int, day: int, score: int) -> None:
    attempt = attempts.update().where(attempts.c.user_id == user_id, attempts.c.day == day)
    connection.execute(attempt.values(score=score))


def cancel(connection: Connection, user_id: int, day: int) -> None:
    connection.execute(
        attempts.delete().where(attempts.c.user_id == user_id, attempts.c.day == day)
    )


def attempt_table(connection: Connection, user_id: int, day: int) -> int | None:
    query = select(attempts.c.table_id).where(attempts.c.user_id == user_id, attempts.c.day == day)
    table_id: int | None = connection.scalar(query)
    return table_id


def standing(
    connection: Connection, guild_id: int, user_id: int, day: int, score: int
) -> DailyStanding:
    """Where a score stands among the others made in this server that day."""
    others = select(func.count()).where(
        attempts.c.guild_id == guild_id,
        attempts.c.day == day,
        attempts.c.score.is_not(None),
        attempts.c.user_id != user_id,
    )
    days = set(connection.scalars(select(attempts.c.day).where(attempts.c.user_id == user_id)))
    return DailyStanding(
        place=1 + (connection.scalar(others.where(attempts.c.score > score)) or 0),
        players=1 + (connection.scalar(others) or 0),
        streak=_streak(days, day),
    )


def of_player(connection: Connection, guild_id: int, user_id: int, today: int) -> DailyRecord:
    """Of the attempts made in this server alone, since others there may look."""
    query = select(attempts.c.day, attempts.c.score).where(
        attempts.c.user_id == user_id, attempts.c.score.is_not(None)
    )
    rows = connection.execute(query.add_columns(attempts.c.guild_id))
    scores = {row.day: row.score for row in rows if row.guild_id == guild_id}
    streak = _streak(set(scores), today if today in scores else today - 1)
    return DailyRecord(len(scores), max(scores.values(), default=0), streak)


def _streak(days: set[int], last: int) -> int:
    return next(length for length in range(len(days) + 1) if last - length not in days)
