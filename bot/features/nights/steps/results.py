"""What a night reads from its tables: how they stand, who played, and the points."""

from typing import Any

from msgspec.structs import replace

from bot.features.nights.model import Find, Night
from bot.features.nights.steps import points, programme
from bot.features.nights.steps.matches import place_in
from bot.tables.steps.fair_play import is_pasted
from bot.tables.table import Cause, Presence, Table
from games.core import Round


def observed(night: Night, number: int, table: Table, now: float, *, was_out: bool) -> Night:
    """Update a match from its table. `was_out` means people could not play since the last check."""
    match = night.matches[number]
    if game := table.game.as_round:
        if not table.ending:
            return night
        if table.ending.cause is Cause.INTERRUPTED:
            was_mostly_lost = not table.ending.half_over
        else:
            was_mostly_lost = was_out and not game.is_half_over(table.state, night.touched_at)
        if was_mostly_lost:  # deal the round again
            return night.with_match(number, replace(match, next_at=now + programme.BETWEEN_GAMES))
        return _round_over(night, number, table, game)
    seats = sorted(range(len(table.seats)), key=lambda seat: place_in(match, seat))
    left = table.game.cards_left(table.game.view(table.state, None))
    match = replace(match, cards_left=tuple(left[seat] for seat in seats) if left else ())
    night = night.with_match(number, match)
    return _game_over(night, number, table, seats, now) if table.ending else night


def _game_over(night: Night, number: int, table: Table, seats: list[int], now: float) -> Night:
    assert table.ending
    match, winners = night.matches[number], table.ending.winners
    is_played = table.ending.cause is Cause.PLAYED
    if match.cards_left and table.ending.cause in (Cause.PLAYED, Cause.BELL):
        gains = [-left for left in match.cards_left]
    else:
        gains = [seat in winners and len(winners) < len(seats) for seat in seats]
    held = {player: table.seats[seat] for player, seat in zip(match.people, seats, strict=False)}
    match = replace(
        match,
        scores=tuple(score + gain for score, gain in zip(match.scores, gains, strict=True)),
        ties=match.ties + (is_played and not any(gains)),
        missed=tuple(0 if seat.played_by_computer else seat.missed for seat in held.values()),
        absent=tuple(player for player, seat in held.items() if seat.played_by_computer),
        idle=tuple(player for player in match.idle if not held[player].moves),
    )
    timed_out = [player for player, seat in held.items() if seat.presence is Presence.AWAY]
    night = _sitting_out(night.with_match(number, match), timed_out)
    if table.ending.cause is Cause.BELL or match.game + 1 >= table.game.games_per_round:
        return finished(night, number, games=match.game + is_played)
    return night.with_match(number, replace(match, next_at=now + programme.BETWEEN_GAMES))


def _round_over(night: Night, number: int, table: Table, game: Round[Any, Any, Any]) -> Night:
    match, finds = night.matches[number], [night.best_find] if night.best_find else []
    # Match seats by position, since people who have deleted their data all share one id.
    people_first = sorted(range(len(table.seats)), key=lambda at: table.seats[at].user_id is None)
    feats = [game.feat(table.state, seat) for seat in people_first]
    scores, absent = [feat.score if feat else 0 for feat in feats], []
    for at, (player, seat, feat) in enumerate(zip(match.people, people_first, feats, strict=False)):
        if not (feat and game.has_found(table.state, seat)) or is_pasted(feat):
            scores[at] = 0
            absent.append(player)
        elif word := game.best_word(table.state, seat):
            finds.append(Find(player, word))
    match = replace(match, scores=tuple(scores[: len(match.scores)]), absent=tuple(absent))
    night = replace(night, best_find=max(finds, key=lambda find: len(find.word), default=None))
    return finished(night.with_match(number, match), number, games=1)


def finished(night: Night, number: int, games: int) -> Night:
    """Award a match's points. `games` is how many of its games were played to their end."""
    match = night.matches[number]
    night = _sitting_out(night, list(match.idle))
    absent = tuple(
        each for each in match.people if each in match.absent or each not in night.present
    )
    match = replace(match, absent=absent, done=True, next_at=None)
    match = replace(match, points=points.awarded(match, night.planned, games))
    return night.with_match(number, match)


def _sitting_out(night: Night, players: list[int]) -> Night:
    for player in set(players) & set(night.present):
        night = night.with_player(player, presence=Presence.AWAY)
    return night
