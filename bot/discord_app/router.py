"""Where every interaction comes in, finds its handler, and is answered whatever happens."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from math import inf
from typing import Any

import discord
from cachetools import FIFOCache, TTLCache

from bot.discord_app import custom_ids, places
from bot.discord_app.app import App
from bot.discord_app.handlers import (
    bookings,
    daily,
    help_pages,
    leaderboard,
    leaving,
    lobby,
    managing,
    moves,
    nights,
    records,
    rematch,
    review,
    starting,
    words,
)
from bot.discord_app.handlers.renaming import note_name
from bot.discord_app.messages.answer import Answer
from bot.discord_app.messages.requests import Fault, Undelivered
from bot.screens.screen import Action, Verb
from bot.screens.shared import refusals
from bot.tables.refusals import COMMANDS_ALLOWED, COMMANDS_WINDOW, Refused, Why

log = logging.getLogger(__name__)

REMEMBERED_EVENTS = 10_000

Handler = Callable[[App, Answer], Awaitable[None]]

_BUTTONS: dict[Verb, Callable[[App, Answer, Action], Awaitable[None]]] = {
    Verb.MOVE: moves.move,
    Verb.PAGE: moves.page,
    Verb.HAND: moves.hand,
    Verb.HINT: moves.hint,
    Verb.HELP: help_pages.turn_page,
    Verb.RULES: moves.rules,
    Verb.RETURN: moves.come_back,
    Verb.JOIN: lobby.join,
    Verb.START: lobby.start,
    Verb.CANCEL: leaving.cancel,
    Verb.QUIT: leaving.ask_to_quit,
    Verb.QUIT_NOW: leaving.quit_now,
    Verb.CALL_OFF: leaving.call_off,
    Verb.PLAY_ON: leaving.play_on,
    Verb.AGAIN: rematch.again,
    Verb.RESUME: starting.resume,
    Verb.ANEW: starting.anew,
    Verb.FORM: words.open_form,
    Verb.WORDS: words.take_words,
    Verb.SHEET: words.sheet,
    Verb.CONTINUE: words.go_on,
    Verb.REVIEW: review.show,
    Verb.RANKS: leaderboard.turn_page,
    Verb.FORGET: records.ask_to_forget,
    Verb.FORGET_NOW: records.forget,
    Verb.KEEP: records.keep,
    Verb.SHARE_RANKS: leaderboard.share_page,
    Verb.OPEN_RANKS: leaderboard.open_board,
    Verb.DAILY: daily.command,
    Verb.START_DAILY: daily.start,
    Verb.SHARE_DAILY: daily.share_result,
    Verb.SWITCH_LANGUAGE: daily.switch_language,
    Verb.STOP_POSTS: managing.stop_posts,
    Verb.MAKE_ROLE: managing.make_role,
    Verb.USE_ROLE: managing.use_role,
    Verb.STOP_ROLE: managing.stop_role,
    Verb.SEASON: managing.begin_season,
    Verb.NIGHT_JOIN: nights.join,
    Verb.NIGHT_LEAVE: nights.leave,
    Verb.NIGHT_START: nights.start,
    Verb.NIGHT_TABLE: nights.my_table,
    Verb.NIGHT_RULES: nights.rules,
    Verb.NIGHT_NEXT: nights.next_round,
    Verb.NIGHT_GAMES: nights.choose_games,
    Verb.NIGHT_PAUSE: nights.pause,
    Verb.NIGHT_WATCH: nights.watch,
    Verb.NIGHT_STANDINGS: nights.show_standings,
    Verb.NIGHT_END: nights.ask_to_end,
    Verb.NIGHT_END_NOW: nights.end,
    Verb.NIGHT_AGAIN: nights.again,
    Verb.NIGHT_REVIEW: nights.review_game,
    Verb.BOOK: bookings.take_answer,
    Verb.BOOKINGS: bookings.show_list,
    Verb.REMIND: bookings.remind,
    Verb.STOP_REMINDING: bookings.stop_reminding,
    Verb.SKIP_NIGHT: bookings.skip,
    Verb.UNBOOK: bookings.ask_to_cancel,
    Verb.UNBOOK_NOW: bookings.cancel,
}


async def press(app: App, answer: Answer) -> None:
    """The handler of every button, menu and form."""
    data: Any = answer.interaction.data
    action = custom_ids.decode(data["custom_id"])
    if chosen := data.get("values"):
        action = action._replace(detail=",".join(chosen))
    if action.table_id:
        service = app.nights if action.verb.name.startswith("NIGHT") else app.tables
        with suppress(Refused):  # the handler says why
            answer.public_language = (await service.get(action.table_id)).language
    await _BUTTONS[action.verb](app, answer, action)


class Router:
    def __init__(self, app: App) -> None:
        self._app = app
        self._seen: FIFOCache[object, None] = FIFOCache(REMEMBERED_EVENTS)
        self._commands: TTLCache[int, list[int]] = TTLCache(inf, COMMANDS_WINDOW, app.clock.now)

    def is_new(self, event: object) -> bool:
        """Discord may deliver an event twice."""
        if event in self._seen:
            return False
        self._seen[event] = None
        return True

    def take(self, interaction: discord.Interaction, handler: Handler) -> None:
        if self.is_new(interaction.id):
            self._app.clock.heard_event(interaction.id)
            self._app.backlog.note()
            answer = Answer(interaction, self._app.clock)
            if not places.is_present(self._app, answer):
                last_id = getattr(interaction.channel, "last_message_id", None)
                self._app.activity.glimpsed(answer.channel_id, last_id)
            self._app.chores.start(answer, partial(self._answer, answer, handler))

    async def _answer(self, answer: Answer, handler: Handler) -> None:
        answering, who = self._app.activity.answering, (answer.channel_id, answer.person.id)
        done = answering[who] = asyncio.Event()
        try:
            await self._handle(answer, handler)
        finally:
            done.set()
            if answering.get(who) is done:
                del answering[who]
        await answer.acknowledge()
        await note_name(self._app, answer.guild_id, answer.records_id, answer.person)

    async def _handle(self, answer: Answer, handler: Handler) -> None:
        try:
            if answer.interaction.type is discord.InteractionType.application_command:
                self._count_command(answer.person.id)
            await handler(self._app, answer)
        except Undelivered as failure:
            log.warning("An answer was not delivered: %s", failure)
            if failure.fault is not Fault.TOKEN_DEAD:
                with suppress(Undelivered):
                    await answer.tell(refusals.UNDELIVERED)
        except Exception as error:
            if (reason := refusals.explain(error)) is None:
                log.exception("An interaction failed")
            with suppress(Undelivered):
                await answer.tell(reason or refusals.APOLOGY)

    def _count_command(self, user_id: int) -> None:
        used = self._commands.setdefault(user_id, [0])  # counted in place, to keep its expiry
        used[0] += 1
        if used[0] > COMMANDS_ALLOWED:
            raise Refused(Why.TOO_FAST)
