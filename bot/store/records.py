"""Results, and the standings that are kept up to date from them."""

from typing import Any

import msgspec
from sqlalchemy import Connection, Row, bindparam, exists, select

from bot.store import players, ratings, seasons
from bot.store.ratings import NEWCOMER, Skill
from bot.store.rows import ALL_GAMES, Entrant, Finish, Gain, Outcome, Record, Stake, Standing
from bot.store.schema import hidden_players, results, standings

_decode = msgspec.json.Decoder(Record).decode
_HIDDEN = exists().where(
    hidden_players.c.user_id == standings.c.user_id,
    hidden_players.c.guild_id == standings.c.guild_id,
)
_IN_SEASON = standings.c.season == seasons.current(standings.c.guild_id)
_OF_PLAYER = select(standings, _HIDDEN.label("hidden"), _IN_SEASON.label("in_season")).where(
    standings.c.user_id == bindparam("user_id"), standings.c.guild_id == bindparam("guild_id")
)
_HAS_PLAYED = select(
    exists().where(
        standings.c.user_id == bindparam("user_id"), standings.c.game == bindparam("game")
    )
)
_ADD_RESULT = results.insert()
_SEASON = {"season": seasons.current(bindparam("in_guild"))}
_ADD_STANDING = standings.insert().values(_SEASON)
_SET_STANDING = (
    standings.update()
    .values(_SEASON)
    .where(
        standings.c.user_id == bindparam("of_user"),
        standings.c.guild_id == bindparam("in_guild"),
        standings.c.game == bindparam("at_game"),
    )
)

_Rows = dict[str, Row[Any]]
"""One person's standings in one place, by game."""


def add(connection: Connection, finish: Finish) -> dict[int, Gain]:
    """Count a finished game, and say what it did for whom. The key refuses a second count."""
    people = {each.user_id: each for each in finish.entrants if each.user_id is not None}
    if not people:
        return {}
    stored = {user_id: _rows(connection, finish.guild_id, user_id) for user_id in people}
    before = {user_id: _skill(rows.get(finish.game)) for user_id, rows in stored.items()}
    after = before | ratings.after(finish, before)
    rated = {user_id for user_id in people if after[user_id].games > before[user_id].games}
    connection.execute(
        _ADD_RESULT, [_result(finish, each, each.user_id in rated) for each in people.values()]
    )
    for user_id, rows in stored.items():
        overall = _skill(rows.get(ALL_GAMES))
        if finish.is_in_overall_rating:
            overall = ratings.overall(overall, before[user_id], after[user_id])
        skills = {finish.game: after[user_id], ALL_GAMES: overall}
        _write(connection, finish, user_id, people[user_id], rows, skills)
    return {
        user_id: _gain(finish, person, stored[user_id].get(finish.game), after[user_id])
        for user_id, person in people.items()
    }


def _rows(connection: Connection, guild_id: int, user_id: int) -> _Rows:
    found = connection.execute(_OF_PLAYER, {"user_id": user_id, "guild_id": guild_id})
    return {row.game: row for row in found}


def _skill(row: Row[Any] | None) -> Skill:
    return Skill(row.points, row.rated_games, row.owed) if row and row.in_season else NEWCOMER


def _record(row: Row[Any] | None) -> Record:
    return _decode(row.record) if row else Record()


def _result(finish: Finish, person: Entrant, rated: bool) -> dict[str, object]:
    return {
        "user_id": person.user_id,
        "table_id": finish.table_id,
        "guild_id": finish.guild_id,
        "game": finish.game,
        "level": finish.level and finish.level.value,
        "outcome": person.outcome.value,
        "rated": rated,
        "score": person.feat and person.feat.score,
        "finished_at": finish.at,
    }


def _write(
    connection: Connection,
    finish: Finish,
    user_id: int,
    person: Entrant,
    rows: _Rows,
    skills: dict[str, Skill],
) -> None:
    guild_id, known = finish.guild_id, rows.get(ALL_GAMES)
    hidden = known.hidden if known else players.is_hidden(connection, guild_id, user_id)
    if not known or known.name != person.name:
        players.enter(connection, guild_id, user_id, person.name)
    new, changed = [], []
    for game, skill in skills.items():
        values = {
            "name": person.name,
            "record": msgspec.json.encode(_counted(rows.get(game), finish, person)).decode(),
            "rating": ratings.rating(skill) if skill.games and not hidden else None,
            "points": skill.points,
            "rated_games": skill.games,
            "owed": skill.owed,
            "in_guild": guild_id,
        }
        if game in rows:
            changed.append(values | {"of_user": user_id, "at_game": game})
        else:
            new.append(values | {"user_id": user_id, "guild_id": guild_id, "game": game})
    for statement, batch in ((_ADD_STANDING, new), (_SET_STANDING, changed)):
        if batch:
            connection.execute(statement, batch)


def _counted(row: Row[Any] | None, finish: Finish, person: Entrant) -> Record:
    """The stored record, with this game added."""
    record = _record(row)
    tally = record.tallies.setdefault(finish.level.value if finish.level else "", {})
    tally[person.outcome] = tally.get(person.outcome, 0) + 1
    if person.outcome is not Outcome.WIN:
        record.streak = 0
    if person.stake is Stake.DISQUALIFIED:
        return record
    record.streak += person.outcome is Outcome.WIN
    record.best_streak = max(record.best_streak, record.streak)
    if feat := person.feat:
        if finish.is_ordinary:
            record.best_score = max(record.best_score, feat.score)
        if len(feat.longest_word) > len(record.longest_word):
            record.longest_word, record.word_language = feat.longest_word, finish.language
    return record


def _gain(finish: Finish, person: Entrant, row: Row[Any] | None, skill: Skill) -> Gain:
    """A first score or a first win is nothing to beat yet, so neither is a personal best."""
    old, new = _record(row), _counted(row, finish, person)
    return Gain(
        rating=ratings.rating(skill) if skill.games > _skill(row).games else None,
        change=ratings.rating(skill) - ratings.rating(_skill(row)),
        best_score=new.best_score if new.best_score > old.best_score > 0 else None,
        best_streak=new.best_streak if new.best_streak > old.best_streak > 0 else None,
    )


def of_player(connection: Connection, guild_id: int, user_id: int) -> dict[str, Standing]:
    return {game: _standing(row) for game, row in _rows(connection, guild_id, user_id).items()}


def _standing(row: Row[Any]) -> Standing:
    skill = _skill(row)
    return Standing(_record(row), ratings.rating(skill) if skill.games else None)


def has_played(connection: Connection, user_id: int, game: str) -> bool:
    """Whether they have finished this game anywhere."""
    return bool(connection.scalar(_HAS_PLAYED, {"user_id": user_id, "game": game}))
