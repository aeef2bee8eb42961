"""Results, and the standings that are kept up to date from them."""

from typing import Any

import msgspec
from sqlalchemy import Connection, Row, bindparam, select

from bot.features.records.model import (
    ALL_GAMES,
    Entrant,
    GameResult,
    Outcome,
    Rated,
    RatedRecord,
    Record,
    Stake,
)
from bot.features.records.queries import players, seasons
from bot.features.records.schema import results, standings
from bot.features.records.steps import matching, ratings
from bot.features.records.steps.ratings import NEWCOMER, Skill
from bot.tables.table import Fit, Gain, Person
from games.core import AnyGame, Level
from games.registry import GAMES

GAMES_CHARTED = 1000
_decode = msgspec.json.Decoder(Record).decode
_IN_SEASON = standings.c.season == seasons.current(standings.c.guild_id)
_OF_PLAYER = select(standings, _IN_SEASON.label("in_season")).where(
    standings.c.user_id == bindparam("user_id"), standings.c.guild_id == bindparam("guild_id")
)
_IN_ANY_PLACE = select(standings, _IN_SEASON.label("in_season")).where(
    standings.c.user_id == bindparam("user_id"), standings.c.game == bindparam("game")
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
"""This holds one person's standings in one place, by game."""


def add(connection: Connection, result: GameResult) -> dict[int, Gain]:
    """Count a finished game and return each person's gain. The primary key refuses a recount."""
    people = {each.user_id: each for each in result.entrants if each.user_id is not None}
    if not people:
        return {}
    stored = {user_id: _rows(connection, result.guild_id, user_id) for user_id in people}
    before = {user_id: _skill(rows.get(result.game)) for user_id, rows in stored.items()}
    after = before | ratings.after(result, before)
    gains = {
        user_id: _gain(result, person, stored[user_id], after[user_id])
        for user_id, person in people.items()
    }
    connection.execute(
        _ADD_RESULT, [_result(result, person, gains[user_id]) for user_id, person in people.items()]
    )
    for user_id, rows in stored.items():
        overall = _skill(rows.get(ALL_GAMES))
        if result.is_in_overall_rating:
            overall = ratings.overall(overall, before[user_id], after[user_id])
        skills = {result.game: after[user_id]}
        if result.game in GAMES:  # a rated contest stays out of the tallies for all games
            skills[ALL_GAMES] = overall
        _write(connection, result, user_id, people[user_id], rows, skills)
    return gains


def _rows(connection: Connection, guild_id: int, user_id: int) -> _Rows:
    found = connection.execute(_OF_PLAYER, {"user_id": user_id, "guild_id": guild_id})
    return {row.game: row for row in found}


def _skill(row: Row[Any] | None) -> Skill:
    return Skill(row.points, row.rated_games, row.owed) if row and row.in_season else NEWCOMER


def _record(row: Row[Any] | None) -> Record:
    return _decode(row.record) if row else Record()


def _result(result: GameResult, person: Entrant, gain: Gain) -> dict[str, object]:
    return {
        "user_id": person.user_id,
        "table_id": result.table_id,
        "guild_id": result.guild_id,
        "game": result.game,
        "level": result.opponents or None,
        "outcome": person.outcome.value,
        "rated": gain.rating is not None,
        "rating": gain.rating,
        "score": person.feat and person.feat.score,
        "finished_at": result.at,
    }


def _write(
    connection: Connection,
    result: GameResult,
    user_id: int,
    person: Entrant,
    rows: _Rows,
    skills: dict[str, Skill],
) -> None:
    guild_id = result.guild_id
    hidden = players.enter(
        connection, guild_id, Person(user_id, person.name, username=person.username)
    )
    new, changed = [], []
    for game, skill in skills.items():
        values = {
            "name": person.name,
            "record": msgspec.json.encode(_counted(rows.get(game), result, person)).decode(),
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


def _counted(row: Row[Any] | None, result: GameResult, person: Entrant) -> Record:
    """Return the stored record, with this game added."""
    record = _record(row)
    record.has_moved = person.has_moved or (row is not None and record.has_moved)
    tally = record.tallies.setdefault(result.opponents, {})
    tally[person.outcome] = tally.get(person.outcome, 0) + 1
    if person.outcome is not Outcome.WIN:
        record.streak = 0
    if person.stake is Stake.DISQUALIFIED:
        return record
    record.streak += person.outcome is Outcome.WIN
    record.best_streak = max(record.best_streak, record.streak)
    if person.strength is not None:
        record.form = matching.with_round(record.form, person.strength)
    if person.rank is not None and result.is_ordinary:
        record.best_rank = max(record.best_rank or 0, person.rank)
    if feat := person.feat:
        if result.is_ordinary:
            record.best_score = max(record.best_score, feat.score)
        if len(feat.longest_word) > len(record.longest_word):
            record.longest_word, record.word_language = feat.longest_word, result.language
    return record


def _gain(result: GameResult, person: Entrant, rows: _Rows, skill: Skill) -> Gain:
    """Return what a game did for a person. A first score or a first win is not a personal best."""
    row, known = rows.get(result.game), rows.get(ALL_GAMES)
    old, new = _record(row), _counted(row, result, person)
    has_beaten_hard = Outcome.WIN in old.tallies.get(Level.HARD, {})
    is_fair_win = person.outcome is Outcome.WIN and person.stake is Stake.FULL
    return Gain(
        rating=ratings.rating(skill) if skill.games > _skill(row).games else None,
        change=ratings.rating(skill) - ratings.rating(_skill(row)),
        best_score=new.best_score if new.best_score > old.best_score > 0 else None,
        best_streak=new.best_streak if new.best_streak > old.best_streak > 0 else None,
        best_rank=new.best_rank if old.best_rank not in (None, new.best_rank) else None,
        is_first_win_on_hard=result.opponents == Level.HARD and is_fair_win and not has_beaten_hard,
        has_new_name=known is not None and known.name != person.name,
    )


def of_player(connection: Connection, guild_id: int, user_id: int) -> dict[str, RatedRecord]:
    return {game: _standing(row) for game, row in _rows(connection, guild_id, user_id).items()}


def _standing(row: Row[Any]) -> RatedRecord:
    skill = _skill(row)
    return RatedRecord(_record(row), ratings.rating(skill) if skill.games else None)


def has_played(connection: Connection, user_id: int, game: str) -> bool:
    """Tell whether a person has made a move in a finished game of this, in any server or chat."""
    found = connection.execute(_IN_ANY_PLACE, {"user_id": user_id, "game": game}).all()
    return any(_record(row).has_moved for row in found)


def fit_for(connection: Connection, guild_id: int, user_id: int, game: AnyGame) -> Fit:
    row = _most_telling(connection, guild_id, user_id, game.name)
    return matching.fit(game, row.points if row else NEWCOMER.points, _record(row).form)


def likely_rating(connection: Connection, guild_id: int, user_id: int, game: str) -> float:
    row = _most_telling(connection, guild_id, user_id, game)
    return float(row.points if row else NEWCOMER.points)


def _most_telling(
    connection: Connection, guild_id: int, user_id: int, game: str
) -> Row[Any] | None:
    """Go by a person's games here. If none is rated this season, go by where they play most."""
    found = connection.execute(_IN_ANY_PLACE, {"user_id": user_id, "game": game}).all()
    here = (row for row in found if row.guild_id == guild_id and _skill(row).games)
    return next(here, None) or max(found, key=lambda row: row.rated_games, default=None)


def history(connection: Connection, guild_id: int, user_id: int) -> dict[str, list[Rated]]:
    """Return the ratings after a person's latest games here, by game, the oldest first."""
    own = results.c
    latest = (
        select(own.game, own.finished_at, own.rating)
        .where(own.user_id == user_id, own.guild_id == guild_id, own.rating.is_not(None))
        .order_by(own.table_id.desc())
        .limit(GAMES_CHARTED)
    )
    by_game: dict[str, list[Rated]] = {}
    for game, at, rating in sorted(connection.execute(latest)):
        by_game.setdefault(game, []).append(Rated(at, rating))
    return by_game
