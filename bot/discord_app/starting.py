"""Every way a game begins: its command, Play again, and the choice to resume or start anew."""

import msgspec

from bot.discord_app import custom_ids
from bot.discord_app.app import App
from bot.discord_app.checks import permitted, require_server
from bot.discord_app.reply import Reply
from bot.screens import rounds
from bot.screens.lobby import JOINED_REMATCH, RESUMED, STARTING_ANEW
from bot.screens.screen import Action
from bot.screens.table import resume_or_restart
from bot.store import guilds
from bot.tables import daily
from bot.tables.refusals import Refused, Why
from bot.tables.sight import sight
from bot.tables.steps import lobby, play
from bot.tables.steps.lobby import Place, Request
from bot.tables.table import Moment, Table
from games.core import AnyGame, Round

BARE = Request(None, {})


async def command(app: App, reply: Reply, game: AnyGame, request: Request) -> None:
    if request.open_to_all:
        require_server(reply)
    if not await permitted(reply, game):
        return
    table = await app.keeper.find(game, reply.channel_id, reply.person.id)
    if table is None:
        await _open(app, reply, game, request)
    elif request == BARE:
        await _resume(app, reply, table)
    elif isinstance(game, Round) and table.host != reply.person.id:
        raise Refused(Why.ROUND_RUNNING)
    else:
        await reply.private(resume_or_restart(table, msgspec.json.encode(request).decode()))


async def resume(app: App, reply: Reply, action: Action) -> None:
    table = await _public_table(app, action)
    if table.ending:
        raise Refused(Why.OVER)
    if table.seat_of(reply.person.id) is None:
        raise Refused(Why.NOT_YOUR_TABLE)
    await reply.update(RESUMED)
    await _resume(app, reply, table)


async def anew(app: App, reply: Reply, action: Action) -> None:
    request = custom_ids.detail(action, Request)
    game = (await _public_table(app, action)).game
    if not request.suits(game):
        raise Refused(Why.UNKNOWN_BUTTON)
    if not await permitted(reply, game):
        return

    def leave(table: Table, at: Moment) -> Table:
        return table if table.ending else lobby.leave(table, reply.person.id, at)

    app.painter.refresh((await app.keeper.change(action.table_id, leave)).after)
    await reply.update(STARTING_ANEW)
    await _open(app, reply, game, request)


async def again(app: App, reply: Reply, action: Action) -> None:
    # One at a time, so that of two people who press together the second joins the first.
    async with app.rematches[action.table_id]:
        old = await _public_table(app, action)
        if not await permitted(reply, old.game):
            return
        table = lobby.rematch(old, await _place(app, reply), reply.person, app.keeper.moment())
        if not await _join_rematch(app, reply, table):
            await app.presenter.open_table(reply, table)


async def _join_rematch(app: App, reply: Reply, proposed: Table) -> bool:
    """Accept the invitation, if one of the same people has asked first."""
    person = reply.person
    for user_id in (seat.user_id for seat in proposed.seats):
        if user_id is None or user_id == person.id:
            continue
        theirs = await app.keeper.find(proposed.game, proposed.channel_id, user_id)
        if theirs and theirs.in_lobby and theirs.seat_of(person.id) is not None:
            _, table = await app.keeper.change(
                theirs.id, lambda now, at: lobby.join(now, person, at)
            )
            if table.game.has_hands:
                await app.presenter.open_hand(reply, table)
            else:
                await reply.private(JOINED_REMATCH)
            app.painter.refresh(table)
            return True
    return False


async def daily_command(app: App, reply: Reply) -> None:
    table = await daily.attempt_of(app.keeper, reply.person.id)
    if table and table.ending:
        news = await daily.news(app.keeper, table, reply.guild_id)
        await reply.private(rounds.daily_result(sight(table, 0), news))
    elif table:
        await app.presenter.open_hand(reply, table)
    else:
        table = await daily.begin(app.keeper, await _place(app, reply), reply.person)
        async with app.presenter.discarding_on_failure(table):
            await app.presenter.open_hand(reply, table)


async def _public_table(app: App, action: Action) -> Table:
    table = await app.keeper.get(action.table_id)
    if not table.is_public:
        raise Refused(Why.UNKNOWN_BUTTON)
    return table


async def _place(app: App, reply: Reply) -> Place:
    # The interaction's id as the table's: a command that arrives twice makes one table.
    settings = await app.store.read(guilds.settings, reply.guild_id)
    return Place(reply.interaction.id, reply.guild_id, reply.channel_id, settings)


async def _open(app: App, reply: Reply, game: AnyGame, request: Request) -> None:
    place = await _place(app, reply)
    table = lobby.open_table(game, place, reply.person, request, app.keeper.moment())
    await app.presenter.open_table(reply, table)


async def _resume(app: App, reply: Reply, table: Table) -> None:
    user_id = reply.person.id
    before, table = await app.keeper.change(
        table.id, lambda now, at: play.come_back(now, user_id, at)
    )
    await app.presenter.bring_back(reply, table)
    if table is not before:
        app.painter.refresh(table)
