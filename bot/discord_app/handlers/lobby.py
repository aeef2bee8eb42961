"""The buttons of an invitation."""

from msgspec.structs import replace
from sqlalchemy import Connection

from bot.discord_app.app import App
from bot.discord_app.handlers import invitations
from bot.discord_app.handlers.clicks import show, take
from bot.discord_app.messages.answer import Answer
from bot.screens.screen import Action
from bot.tables.steps import lobby
from bot.tables.table import Person
from bot.tables.terms import SLOW_TERMS
from games.core import AnyGame


async def player(app: App, answer: Answer, game: AnyGame) -> Person:
    """Return the person, with whether to teach them the game and the computer that fits them."""
    person, hooks = answer.person, app.tables.hooks

    def known(connection: Connection) -> Person:
        is_new = any(each.is_new_to(connection, person.id, game.name) for each in hooks)
        fits = (each.fit_for(connection, answer.records_id, person.id, game) for each in hooks)
        fit = next(filter(None, fits), None) if game.strengths else None
        return person._replace(is_new=is_new, fit=fit)

    return await app.store.read(known)


async def join(app: App, answer: Answer, action: Action) -> None:
    asked = await app.tables.get(action.table_id)
    person = await player(app, answer, asked.game)
    async with invitations.room_for(app, person.id, asked):
        table = await take(app, answer, asked.id, lambda each, at: lobby.join(each, person, at))
    if table is None:
        return
    await show(app, answer, table)
    has_hand = table.previous_id and app.messages.has_private(answer, table)
    if table.game.has_hands and not has_hand:
        await app.messages.open_private(answer, table)
    if table.is_slow:
        await invitations.note_accepted(app, table.host, person.id)


async def start(app: App, answer: Answer, action: Action) -> None:
    user_id = answer.person.id
    if table := await take(
        app, answer, action.table_id, lambda each, at: lobby.start(each, user_id, at)
    ):
        await show(app, answer, table)


async def keep_open(app: App, answer: Answer, action: Action) -> None:
    user_id, asked = answer.person.id, await app.tables.get(action.table_id)
    async with invitations.room_for(app, user_id, replace(asked, terms=SLOW_TERMS)):
        table = await take(app, answer, asked.id, lambda it, at: lobby.keep_open(it, user_id, at))
    if table:
        await show(app, answer, table)
