"""Results, and the standings that are kept up to date from them."""

import msgspec
from sqlalchemy import Connection, bindparam, or_, select

from bot.store import ratings
from bot.store.rows import ALL_GAMES, Entrant, Finish, Outcome, Record, Standing
from bot.store.schema import daily_attempts, results, standings

_decode = msgspec.json.Decoder(Record).decode
_ADD_RESULT = results.insert()
_RECORDS = select(standings.c.game, standings.c.record).where(
    standings.c.user_id == bindparam("user_id"),
    standings.c.guild_id == bindparam("guild_id"),
    or_(standings.c.game == bindparam("game"), standings.c.game == ALL_GAMES),
)
_ADD_STANDING = standings.insert()
_SET_STANDING = standings.update().where(
    standings.c.user_id == bindparam("of_user"),
    standings.c.guild_id == bindparam("in_guild"),
    standings.c.game == bindparam("at_game"),
)


def add(connection: Connection, finish: Finish) -> None:
    """Count a finished game. The results' key refuses a second count."""
    people = {each.user_id: each for each in finish.entrants if each.user_id is not None}
    if not people:
        return
    connection.execute(_ADD_RESULT, [_result(finish, person) for person in people.values()])
    stored = {
        (user_id, game): _decode(record)
        for user_id in people
        for game, record in connection.execute(
            _RECORDS, {"user_id": user_id, "guild_id": finish.guild_id, "game": finish.game}
        )
    }
    new, changed = [], []
    for game in (finish.game, ALL_GAMES):
        records = {user_id: stored.get((user_id, game)) or Record() for user_id in people}
        if finish.rated:
            _rate(finish, records)
        for user_id, record in records.items():
            _count(record, finish, people[user_id])
            values = {
                "name": people[user_id].name,
                "rating": record.skill and ratings.rating(record.skill),
                "record": msgspec.json.encode(record).decode(),
            }
            if (user_id, game) in stored:
                changed.append(
                    values | {"of_user": user_id, "in_guild": finish.guild_id, "at_game": game}
                )
            else:
                new.append(values | {"user_id": user_id, "guild_id": finish.guild_id, "game": game})
    for statement, rows in ((_ADD_STANDING, new), (_SET_STANDING, changed)):
        if rows:
            connection.execute(statement, rows)


def _result(finish: Finish, person: Entrant) -> dict[str, object]:
    return {
        "user_id": person.user_id,
        "table_id": finish.table_id,
        "guild_id": finish.guild_id,
        "game": finish.game,
        "level": finish.level and finish.level.value,
        "outcome": person.outcome.value,
        "rated": finish.rated,
        "score": person.feat and person.feat.score,
        "finished_at": finish.at,
    }


def _rate(finish: Finish, records: dict[int, Record]) -> None:
    def skill(entrant: Entrant) -> ratings.Skill:
        if entrant.user_id is not None:
            return records[entrant.user_id].skill or ratings.NEWCOMER
        assert finish.level, "a computer plays at a level"
        return ratings.COMPUTERS[finish.level]

    entrants = finish.entrants
    skills = ratings.updated([skill(each) for each in entrants], [each.place for each in entrants])
    for entrant, new_skill in zip(entrants, skills, strict=True):
        if entrant.user_id is not None:
            records[entrant.user_id].skill = new_skill


def _count(record: Record, finish: Finish, person: Entrant) -> None:
    tally = record.tallies.setdefault(finish.level.value if finish.level else "", {})
    tally[person.outcome] = tally.get(person.outcome, 0) + 1
    record.streak = record.streak + 1 if person.outcome is Outcome.WIN else 0
    record.best_streak = max(record.best_streak, record.streak)
    if person.feat:
        record.best_score = max(record.best_score, person.feat.score)
        record.longest_word = max(record.longest_word, person.feat.longest_word, key=len)


def of_player(connection: Connection, guild_id: int, user_id: int) -> dict[str, Standing]:
    query = select(standings).where(
        standings.c.user_id == user_id, standings.c.guild_id == guild_id
    )
    return {
        row.game: Standing(_decode(row.record), row.rating) for row in connection.execute(query)
    }


def delete_player(connection: Connection, user_id: int) -> None:
    for table in (results, standings, daily_attempts):
        connection.execute(table.delete().where(table.c.user_id == user_id))
