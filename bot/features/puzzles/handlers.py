"""/puzzle, and its buttons. One person's taps are taken in turn."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from msgspec.structs import replace

from bot.discord_app import custom_ids
from bot.discord_app.app import App
from bot.discord_app.handlers import sharing
from bot.discord_app.handlers.renaming import note_name
from bot.discord_app.messages.answer import Answer
from bot.features.puzzles import steps
from bot.features.puzzles.model import Try
from bot.features.puzzles.screens import day, solving
from bot.features.puzzles.screens.help import rules_screen
from bot.features.puzzles.service import Tries
from bot.features.records.months import day_of
from bot.screens.screen import Action
from bot.tables import reviews
from bot.tables.refusals import ALREADY_SHARED, UNKNOWN_BUTTON, Refused
from games.chinese_poker import coach, endings, rules
from games.chinese_poker.endings import Ending
from games.chinese_poker.plays import Play
from games.chinese_poker.replay import Replay
from games.chinese_poker.themes import Theme


@asynccontextmanager
async def _tries(app: App, answer: Answer) -> AsyncIterator[Tries]:
    await note_name(app, answer.guild_id, answer.records_id, answer.person)
    async with app.locks[Tries, answer.person.id]:
        yield Tries(app.tables, answer.person, answer.records_id, answer.interaction.id)


async def _show(answer: Answer, shown: Try, page: str = "") -> None:
    await answer.update(solving.puzzle(shown, answer.language, page))


async def command(app: App, answer: Answer, action: Action | None = None) -> None:
    async with _tries(app, answer) as tries:
        await _show(answer, await tries.next())


async def today(app: App, answer: Answer, action: Action) -> None:
    async with _tries(app, answer) as tries:
        found = await tries.of_day(day_of(app.clock.now()))
        await answer.private(solving.puzzle(found, answer.language))


async def missed(app: App, answer: Answer, action: Action) -> None:
    """Open the position that a review has found in the person's own game."""
    table = await app.tables.get(action.table_id)
    seat = reviews.seat_of(table, answer.person.id)
    opens_at = await app.occasions.of(table).review_opens_at(table)
    if app.clock.now() < opens_at or not isinstance(table.state, rules.State):
        raise Refused(UNKNOWN_BUTTON)
    facts = await asyncio.shield(app.reviews.begin(table, seat, answer.person.id))
    if not isinstance(facts, Replay) or facts.missed is None:
        raise Refused(UNKNOWN_BUTTON)
    ending = Ending.of(rules.rewound(table.state, facts.missed), seat)
    best = await app.reviews.worked_out(coach.hint, ending.state)
    async with _tries(app, answer) as tries:
        found = await tries.restarted(await tries.opened(ending, best.theme or Theme.CONTROL))
        await answer.private(solving.puzzle(found, answer.language))


async def move(app: App, answer: Answer, action: Action) -> None:
    async with _tries(app, answer) as tries:
        found = await tries.get(action.table_id)
        if found.version == action.turn:
            if (chosen := custom_ids.detail(action, Play)) not in endings.moves(found.state):
                raise Refused(UNKNOWN_BUTTON)
            plays = await app.reviews.worked_out(coach.reply, found.state, chosen)
            found = await tries.change(found, steps.played(found, plays))
        await _show(answer, found)


async def hint(app: App, answer: Answer, action: Action) -> None:
    async with _tries(app, answer) as tries:
        found = await tries.get(action.table_id)
        if found.version == action.turn and not found.is_over:
            best = await app.reviews.worked_out(coach.hint, found.state)
            found = await tries.change(found, steps.hinted(found, best))
        await _show(answer, found)


async def page(app: App, answer: Answer, action: Action) -> None:
    async with _tries(app, answer) as tries:
        await _show(answer, await tries.get(action.table_id), action.detail)


async def retry(app: App, answer: Answer, action: Action) -> None:
    async with _tries(app, answer) as tries:
        await _show(answer, await tries.restarted(await tries.get(action.table_id)))


async def solution(app: App, answer: Answer, action: Action) -> None:
    async with _tries(app, answer) as tries:
        found = await tries.get(action.table_id)
        if not found.verdict:  # a first try comes first
            return await _show(answer, found)
        line = await app.reviews.worked_out(coach.solution, found.ending.state)
        return await answer.update(solving.solution(found, line, action.turn, answer.language))


async def show_rules(app: App, answer: Answer, action: Action) -> None:
    await answer.update(rules_screen(action.table_id))


async def share(app: App, answer: Answer, action: Action) -> None:
    async with _tries(app, answer) as tries:

        async def mark(is_shared: bool) -> None:
            latest = await tries.get(action.table_id)
            if is_shared and latest.is_shared:
                raise Refused(ALREADY_SHARED)
            await tries.change(latest, replace(latest, is_shared=is_shared))

        found = await tries.get(action.table_id)
        if found.day is None or found.verdict is None:
            raise Refused(UNKNOWN_BUTTON)
        screen = day.shared(found.day, found.verdict, answer.person.name)
        await sharing.share_once(app, answer, screen, mark)
