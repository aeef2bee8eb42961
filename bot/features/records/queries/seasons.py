"""A rating counts only in the season that it was earned in, so a new season rewrites none."""

from sqlalchemy import ColumnElement, Connection, func, select

from bot.features.records.schema import seasons


def current(guild_id: int | ColumnElement[int]) -> ColumnElement[int]:
    number = select(seasons.c.number).where(seasons.c.guild_id == guild_id)
    return func.coalesce(number.scalar_subquery(), 0)


def begin(connection: Connection, guild_id: int) -> None:
    """Start a new season, in which everyone is unrated again. Wins, losses and streaks stay."""
    following = seasons.update().where(seasons.c.guild_id == guild_id)
    if not connection.execute(following.values(number=seasons.c.number + 1)).rowcount:
        connection.execute(seasons.insert().values(guild_id=guild_id, number=1))
