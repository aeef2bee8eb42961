"""Finding what waits for someone, among what they may see."""

import asyncio

from bot.discord_app import places
from bot.discord_app.app import App
from bot.discord_app.messages.answer import Answer
from bot.discord_app.messages.sync.subjects import Subject
from bot.features.challenges.queries import challenges
from bot.features.challenges.steps import card
from bot.features.daily.screens import your_day
from bot.screens.screen import Button
from bot.tables.table import Table
from bot.tables.view import view_of


async def waiting_for(app: App, answer: Answer) -> list[Button]:
    """Return a button for each slow turn, the most urgent first, and then for each challenge."""
    user_id, now = answer.person.id, app.clock.now()
    turns = [each for each in await app.tables.unfinished(user_id) if _waits_for(each, user_id)]
    turns.sort(key=lambda table: table.touched_at)
    unplayed = await app.store.read(
        challenges.unplayed, user_id, answer.guild_id, answer.channel_id
    )
    unplayed = [each for each in unplayed if card.is_open(each, now)]
    subjects: list[Subject] = [*turns, *unplayed]
    buttons = [
        *(your_day.turn_button(view_of(each, each.to_move)) for each in turns),
        *(your_day.challenge_button(each) for each in unplayed),
    ]
    seen = await asyncio.gather(*(places.can_see(app, answer, it) for it in subjects))
    return [button for button, is_seen in zip(buttons, seen, strict=True) if is_seen]


def _waits_for(table: Table, user_id: int) -> bool:
    if not (table.is_slow and table.has_others(user_id)) or (seat := table.to_move) is None:
        return False
    return seat == table.seat_of(user_id) and not table.seats[seat].played_by_computer
