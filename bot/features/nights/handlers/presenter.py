"""A night's screens, and what it asks of its messages."""

from contextlib import suppress

from bot.discord_app.messages.budget import Priority
from bot.discord_app.messages.sync.placing import Cue
from bot.discord_app.messages.sync.policies import (
    NEWS_PACE,
    SCOREBOARD_PACE,
    FirstCall,
    MessagePolicy,
    Ping,
)
from bot.discord_app.messages.sync.subjects import Presenter, Private, Reader, cue_at
from bot.features.nights.handlers.gaps import NightGaps
from bot.features.nights.model import Match, Night, Phase
from bot.features.nights.screens import scoreboard, watching
from bot.features.nights.screens.private import private_screen
from bot.features.nights.steps.programme import ROUNDS
from bot.features.nights.verbs import NightVerb
from bot.screens.screen import Action, PublicScreen
from bot.tables.refusals import Refused
from bot.tables.reviews import Reviews
from bot.tables.service import Service
from bot.tables.table import Table
from bot.tables.view import view_of


class NightPresenter(Presenter[Night]):
    def __init__(
        self, nights: Service[Night], tables: Service[Table], gaps: NightGaps, reviews: Reviews
    ) -> None:
        self._nights = nights
        self._tables = tables
        self._gaps = gaps
        self._reviews = reviews

    async def get(self, key: int) -> Night:
        return await self._nights.get(key)

    def policy(self, night: Night) -> MessagePolicy:
        return MessagePolicy(
            has_public=True,
            is_over=night.is_over,
            is_worth_posting=not night.is_over or bool(night.rounds),
            public_pace=SCOREBOARD_PACE if night.phase is Phase.PLAY else 0.0,
            private_pace=NEWS_PACE if night.phase in (Phase.SIGN_UP, Phase.PLAY) else 0.0,
            ping=_ping(night, self._gaps.unbroken_since(night)),
            cue=_between_rounds(night)._replace(readers=_everyone(night) if night.is_over else ()),
            post_priority=_post_priority(night),
            first_call=_first_call(night),
        )

    async def public(self, night: Night) -> PublicScreen:
        table = await self._table(night.matches[0] if night.phase is Phase.PLAY else None)
        grid = view_of(table, None) if table and table.in_play and table.is_on_scoreboard else None
        screen = scoreboard.scoreboard(night, grid)
        picture = await self._reviews.drawn(screen.picture) if night.may_attach else None
        return PublicScreen(screen._replace(picture=picture))

    async def private(self, night: Night, reader: Reader) -> Private:
        user_id, player = reader.user_id, night.number_of(reader.user_id)
        watched = reader.watching if isinstance(reader.watching, watching.Watched) else None
        match = watching.match_for(night, user_id, watched)
        if match and (table := await self._table(match)):
            screen = watching.screen(night, match, view_of(table, None, reader.language))
            return Private(screen, None, watched_id=table.id)
        table = await self._table(None if player is None else night.latest_match(player))
        view = view_of(table, table.seat_of(user_id), reader.language) if table else None
        is_expected = night.match_to_play(user_id) is not None and not night.awaits_channel
        in_play = table if table and table.in_play else None
        cue = Cue() if night.is_over else _between_rounds(night)  # all see the end in public
        # A round in chat has its grid at the foot, which a private message must not cover.
        if night.phase is Phase.PLAY and table and not table.is_in_chat:
            cue = cue_at(table, reader)
        screen = private_screen(night, user_id, view)
        return Private(screen, in_play, is_expected and not in_play, cue)

    def reminder(self, night: Night, user_ids: tuple[int, ...]) -> PublicScreen:
        return PublicScreen(scoreboard.call(night, user_ids))

    async def _table(self, match: Match | None) -> Table | None:
        with suppress(Refused):
            return await self._tables.get(match.table_id) if match else None
        return None


def _between_rounds(night: Night) -> Cue:
    """Return the cue for a break, a pause or the end, each of which is news to everyone."""
    is_news = night.phase is Phase.BREAK or (night.is_over and bool(night.rounds or night.matches))
    return Cue((night.phase, len(night.rounds), night.on_hold)) if is_news else Cue()


def _everyone(night: Night) -> tuple[int, ...]:
    return tuple(player.user_id for player in night.players)


def _first_call(night: Night) -> FirstCall | None:
    if night.invitation is None or not night.is_unposted:
        return None
    return FirstCall(night.invitation.made_at, Action(NightVerb.JOIN, night.id))


def _post_priority(night: Night) -> Priority:
    if night.invitation is None:
        return Priority.URGENT
    return Priority.REMINDER if night.players else Priority.BACKGROUND


def _ping(night: Night, in_touch_since: float) -> Ping | None:
    """Ping people once a round, and again if all their messages are lost, as in a restart."""
    if night.phase not in (Phase.BREAK, Phase.PLAY) or night.is_cut_off:
        return None
    if night.on_hold and night.phase is Phase.BREAK:
        return None
    turn = int(in_touch_since) % 10**6 * ROUNDS.stop + len(night.rounds)
    awaited = tuple(night.players[player].user_id for player in night.awaited)
    return Ping(turn, awaited if night.is_gathering else (), awaited)
