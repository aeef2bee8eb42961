"""How a finished table counts in the records."""

from collections.abc import Mapping

from bot.features.records.model import Entrant, GameResult, Outcome, Stake
from bot.features.records.steps import ratings
from bot.store.ids import FORGOTTEN
from bot.tables.steps.fair_play import is_pasted, is_scoreless, was_deserted
from bot.tables.table import Cause, Ending, Presence, Table
from games.core import Feat

FEWEST_MOVES = 2
"""Beating someone who left before making this many moves earns nothing."""
FEWEST_WORDS = 3
"""Someone who scores fewer words in another's round was only passing by, and is not counted."""

_COUNTED = (Cause.PLAYED, Cause.RESIGNED, Cause.IDLE, Cause.STOPPED)


def result_of(table: Table) -> GameResult | None:
    """Return a finished table's result, or None if it counts for nobody."""
    ending = table.ending
    if not table.terms.is_rated:
        return None
    if ending is None or ending.cause not in _COUNTED or was_deserted(table) or is_scoreless(table):
        return None
    computers = [at for at, seat in enumerate(table.seats) if seat.user_id is None]
    people = [at for at in table.people if table.seats[at].user_id != FORGOTTEN]
    feats = {at: feat for at in people + computers if (feat := table.game.feat(table.state, at))}
    as_round = table.game.as_round
    return GameResult(
        table_id=table.id,
        guild_id=table.records_id,
        game=table.game_name,
        level=(table.weakened_to or table.level) if computers else None,
        at=table.touched_at,
        entrants=_by_score(table, ending, feats)
        if feats
        else tuple(_by_ending(table, ending, at) for at in people + computers),
        language=table.words_language,
        weight=table.game.rating_weight,
        is_in_overall_rating=table.game.is_in_overall_rating,
        is_ordinary=as_round is None or as_round.is_ordinary(table.options),
        matched_at=_matched_at(table) if computers else None,
    )


def _matched_at(table: Table) -> int | None:
    """Return the matched computers' rating, or the lower one of a level that stood in for them."""
    if table.fit is None:
        return None
    if table.weakened_to is None:
        return table.fit.rating
    stand_in = ratings.computers(table.game_name)[table.weakened_to]
    return min(table.fit.rating, ratings.rating(stand_in))


def _by_ending(table: Table, ending: Ending, at: int) -> Entrant:
    """Place a seat in a game where only winning counts, so that all the losers share one place."""
    seat = table.seats[at]
    loser = Entrant(
        seat.user_id, seat.name, Outcome.LOSS, 1, username=seat.username, has_moved=seat.moves > 0
    )
    if at not in ending.winners or seat.presence is not Presence.HERE:
        return loser
    walkover = any(
        other.presence is not Presence.HERE and other.moves < FEWEST_MOVES for other in table.seats
    )
    outcome = Outcome.TIE if len(ending.winners) > 1 else Outcome.WIN
    stake = Stake.HINTED if seat.hinted else Stake.NO_GAIN if walkover else Stake.FULL
    return loser._replace(outcome=outcome, place=0, stake=stake)


def _by_score(table: Table, ending: Ending, feats: Mapping[int, Feat]) -> tuple[Entrant, ...]:
    playing = {at: feat for at, feat in feats.items() if not _passed_by(table, at, feat)}
    fair = {at: feat.score for at, feat in playing.items() if not is_pasted(feat)}
    entrants = []
    for at, feat in playing.items():
        seat = table.seats[at]
        best_other = max((score for other, score in fair.items() if other != at), default=-1)
        if feat.score < best_other or seat.presence is not Presence.HERE:
            outcome = Outcome.LOSS
        elif feat.score == best_other or _stopped_it(table, ending, at):
            outcome = Outcome.TIE
        else:
            outcome = Outcome.WIN
        stake = Stake.DISQUALIFIED if is_pasted(feat) else _stake(table, ending, at, outcome)
        entrant = Entrant(seat.user_id, seat.name, outcome, -feat.score, feat, stake, seat.username)
        is_whole = ending.cause is Cause.PLAYED
        strength = table.game.strength_shown(table.state, at) if is_whole else None
        entrants.append(entrant._replace(rank=table.game.rank(table.state, at), strength=strength))
    return tuple(entrants)


def _passed_by(table: Table, at: int, feat: Feat) -> bool:
    is_guest = table.seats[at].user_id not in (None, table.host)
    return is_guest and feat.words is not None and feat.words < FEWEST_WORDS


def _stopped_it(table: Table, ending: Ending, at: int) -> bool:
    return ending.cause is Cause.STOPPED and table.seats[at].user_id == table.host


def _stake(table: Table, ending: Ending, at: int, outcome: Outcome) -> Stake:
    if _stopped_it(table, ending, at):
        return Stake.FULL if outcome is Outcome.LOSS else Stake.UNRATED
    if ending.cause is Cause.STOPPED and not ending.half_over:
        return Stake.UNRATED
    return Stake.HINTED if table.seats[at].hinted else Stake.FULL
