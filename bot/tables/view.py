"""A table as one viewer may see it. Screens are given this, and never the table or its state."""

from typing import Any, NamedTuple

from msgspec.structs import replace

from bot.tables.steps import deadlines, fair_play, lobby, play, rounds
from bot.tables.table import Ending, Fit, Notice, Retry, Seat, Series, Table
from bot.tables.terms import Terms
from games.core import AnyGame, Level, Options


class TableView(NamedTuple):
    id: int
    game: AnyGame
    options: Options
    level: Level
    fit: Fit | None
    weakened_to: Level | None
    terms: Terms
    host: int
    seats: tuple[Seat, ...]
    open_to_all: bool
    series: Series | None
    previous_id: int | None

    seat: int | None
    """This is the viewer's seat, or None for the public and for someone who has no seat."""
    language: str
    game_view: Any
    """This is the game's own view for the viewer, or None before the deal."""
    turn: int
    to_move: int | None
    deadline: float | None
    """The lobby lapses, or the turn runs out, at this time."""
    paused_at: float | None
    is_forced: bool
    """This is true if the viewer's only move is about to be made for them."""
    notice: Notice | None
    ending: Ending | None
    scores: dict[int, int]
    """These are the final scores of a round, by seat."""
    was_deserted: bool
    is_scoreless: bool
    was_stopped_ahead: bool
    made_for: dict[int, int] | None
    forced_turns: tuple[int, ...]
    is_slow: bool
    is_hunt: bool
    may_keep_open: bool
    offers_hints: bool
    takes_chat: bool
    has_shared_result: bool
    retry: Retry | None
    title: str = ""
    """This is what its occasion calls the table. If it is empty, the game's name is used."""

    @property
    def is_dealt(self) -> bool:
        return self.game_view is not None


def view_of(table: Table, seat: int | None, language: str | None = None) -> TableView:
    """Return a seat's view, in the table's own language unless another is given."""
    game, game_view = table.game, None
    if table.state is not None:
        game_view = game.view(table.state, seat, over=table.ending is not None)
    return TableView(
        id=table.id,
        game=game,
        options=table.options,
        level=table.level,
        fit=table.fit,
        weakened_to=table.weakened_to,
        terms=table.terms,
        host=table.host,
        seats=_told_apart(table),
        open_to_all=table.open_to_all,
        series=table.series and lobby.running_score(table),
        previous_id=table.previous_id,
        seat=seat,
        language=language or table.language,
        game_view=game_view,
        turn=table.turn,
        to_move=table.to_move,
        deadline=_deadline(table),
        paused_at=table.paused_at,
        is_forced=bool(table.clock and table.clock.forced_at) and seat == table.to_move,
        notice=table.notice,
        ending=table.ending,
        scores=_final_scores(table),
        was_deserted=table.ending is not None and fair_play.was_deserted(table),
        is_scoreless=table.ending is not None and fair_play.is_scoreless(table),
        was_stopped_ahead=fair_play.was_stopped_ahead(table),
        made_for=table.made_for,
        forced_turns=table.forced_turns,
        is_slow=table.is_slow,
        is_hunt=table.is_hunt,
        may_keep_open=lobby.may_keep_open(table),
        offers_hints=play.offers_hints(table),
        takes_chat=rounds.takes_chat(table),
        retry=table.retry and replace(table.retry, good_moves=()),
        has_shared_result=table.has_shared_result,
    )


def _told_apart(table: Table) -> tuple[Seat, ...]:
    named = zip(table.seats, table.names, strict=True)
    return tuple(replace(seat, name=name) for seat, name in named)


def _final_scores(table: Table) -> dict[int, int]:
    if not (table.ending and table.game.as_round):
        return {}
    feats = {at: table.game.feat(table.state, at) for at in range(len(table.seats))}
    return {at: feat.score for at, feat in feats.items() if feat}


def _deadline(table: Table) -> float | None:
    if table.in_lobby:
        return deadlines.lapses_at(table)
    return table.clock.deadline if table.clock and table.is_timed else None
