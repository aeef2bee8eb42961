"""What an attempt's table writes, as it opens, ends or is removed."""

from sqlalchemy import Connection

from bot.features.daily.model import CONTEST
from bot.features.daily.queries import attempts
from bot.features.records.queries import month_posts, players
from bot.tables.steps.fair_play import is_pasted
from bot.tables.table import Person, Table


def opened(connection: Connection, table: Table, day: int) -> None:
    name, language = table.seats[0].name, table.words_language
    attempts.begin(connection, table.host, day, table.records_id, table.id, name, language)


def ended(connection: Connection, table: Table, day: int) -> None:
    if feat := table.game.feat(table.state, 0):
        ranked = not is_pasted(feat)
        attempts.finish(connection, table.host, day, feat.score, feat.longest_word, ranked=ranked)
        month_posts.expect(connection, CONTEST, table.guild_id, table.channel_id, day)
        seat = table.seats[0]
        players.enter(
            connection, table.records_id, Person(table.host, seat.name, username=seat.username)
        )


def discarded(connection: Connection, table: Table, day: int) -> None:
    """Give back an attempt whose board could never be shown."""
    if not table.ending:
        attempts.cancel(connection, table.host, day)
