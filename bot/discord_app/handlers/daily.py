"""/daily."""

from bot.discord_app import places
from bot.discord_app.app import App
from bot.discord_app.messages.answer import Answer
from bot.discord_app.messages.requests import Undelivered
from bot.screens import rounds
from bot.tables import daily
from bot.tables.view import view_of


async def command(app: App, answer: Answer) -> None:
    table = await daily.attempt_of(app.tables, answer.person.id)
    if table and table.ending:
        news = await daily.news(app.tables, table, answer.guild_id)
        await answer.private(rounds.daily_result(view_of(table, 0, answer.language), news))
    elif table:
        await app.messages.open_private(answer, table)
    else:
        table = await daily.begin(app.tables, await places.place_of(app, answer), answer.person)
        try:
            await app.messages.open_private(answer, table)
        except Undelivered as failure:
            if not failure.may_pass:  # they have surely not seen the board
                await app.tables.discard(table)
            raise
