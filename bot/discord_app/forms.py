"""A round's private side: the form for words, its verdicts, and a player's own sheet."""

from contextlib import suppress

from bot.discord_app import custom_ids, markup
from bot.discord_app.app import App, now
from bot.discord_app.reply import Reply
from bot.screens import rounds as screens
from bot.screens.screen import Action
from bot.screens.table import hand_screen
from bot.store.rows import StoreUnavailable
from bot.tables.refusals import Refused
from bot.tables.sight import Sight, sight
from bot.tables.steps import rounds
from bot.tables.table import Table
from games.core import IllegalMove


async def open_form(app: App, reply: Reply, action: Action) -> None:
    table = await app.keeper.get(action.table_id)
    if table.ending and not table.is_public:
        return await app.presenter.redraw(reply, table)
    if table.ending:
        app.painter.refresh(table)
    opened_at = now()
    move = rounds.round_of(table).form_opened(opened_at)
    rounds.send(table, reply.person, move)  # a trial, as the form must not wait for a write
    if await reply.form(screens.form(_sight(table, reply), opened_at)):
        with suppress(Refused, IllegalMove, StoreUnavailable):  # only the grace is at stake
            await app.keeper.change(table.id, lambda now, _: rounds.send(now, reply.person, move))
    return None


async def take_words(app: App, reply: Reply, action: Action) -> None:
    game = rounds.round_of(await app.keeper.get(action.table_id))
    text = rounds.within_limit(markup.typed_in(reply.interaction.data))
    opened_at = custom_ids.detail(action, int) / 1000
    move = game.form_sent(text, opened_at, reply.interaction.created_at.timestamp())
    before, table = await app.keeper.change(
        action.table_id, lambda now, _: rounds.send(now, reply.person, move)
    )
    screen = screens.verdict_screen(_sight(before, reply), _sight(table, reply), move)
    if not table.is_public:
        return await app.presenter.replace_hand(reply, table, screen)
    app.painter.refresh(table)
    await (reply.update(screen) if reply.on_private_message else reply.private(screen))
    return None


async def sheet(app: App, reply: Reply, action: Action) -> None:
    table = await app.keeper.get(action.table_id)
    rounds.round_of(table)
    await reply.private(hand_screen(_sight(table, reply)))


def _sight(table: Table, reply: Reply) -> Sight:
    return sight(table, rounds.seat_for(table, reply.person.id))
