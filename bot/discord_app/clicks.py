"""The buttons on a table or a hand. Each goes one way: check, apply, commit, answer, redraw."""

from collections.abc import Callable

from bot.discord_app import custom_ids
from bot.discord_app.app import App
from bot.discord_app.canvases import PUBLIC
from bot.discord_app.reply import Reply
from bot.screens import refusals
from bot.screens.screen import Action
from bot.screens.table import hint_line
from bot.tables.refusals import Refused, Why
from bot.tables.steps import lobby, play
from bot.tables.table import Moment, Presence, Table

_OUT_OF_DATE = (Why.STALE, Why.OVER, Why.ALREADY_DEALT)


async def move(app: App, reply: Reply, action: Action) -> None:
    table = await _seated_at(app, reply, action)
    chosen = custom_ids.detail(action, table.game.move_type)
    moved = await _take(
        app,
        reply,
        action,
        lambda now, user_id, at: play.move(now, user_id, chosen, action.turn, at),
    )
    if moved and table.game.is_turn(chosen):
        await app.presenter.changed(reply, moved)
    elif moved:  # even an edit that changed nothing would show that a choice was made
        await app.presenter.redraw(reply, moved)


async def page(app: App, reply: Reply, action: Action) -> None:
    table = await _seated_at(app, reply, action)
    await app.presenter.redraw(
        reply, table, page=action.detail if action.turn == table.turn else ""
    )


async def come_back(app: App, reply: Reply, action: Action) -> None:
    await app.presenter.changed(reply, await _seated_at(app, reply, action))


async def hand(app: App, reply: Reply, action: Action) -> None:
    table = await _seated_at(app, reply, action)
    if not table.ending:
        play.seat_in_play(table, reply.person.id)
    await app.presenter.open_hand(reply, table)
    app.painter.redraw(table.id, PUBLIC)  # a crash may have left it a move behind


async def hint(app: App, reply: Reply, action: Action) -> None:
    user_id = reply.person.id
    asked = await app.keeper.get(action.table_id)
    view = asked.game.view(asked.state, play.hint_seat(asked, user_id))
    line = hint_line(asked, await app.thinker.hint(asked.game, view))
    _, table = await app.keeper.change(
        asked.id, lambda now, _: play.mark_hinted(now, user_id, asked.turn)
    )
    if reply.on_private_message:
        await app.presenter.changed(reply, table, line)
    else:
        app.painter.refresh(table)
        await reply.tell(line)


async def join(app: App, reply: Reply, action: Action) -> None:
    table = await _take(app, reply, action, lambda now, _, at: lobby.join(now, reply.person, at))
    if table:
        try:
            await app.presenter.redraw(reply, table)
            if table.game.has_hands:
                await app.presenter.open_hand(reply, table)
        finally:  # only now, or the newcomer would be reminded for having no hand
            app.painter.refresh(app.keeper.newest(table))


async def start(app: App, reply: Reply, action: Action) -> None:
    await _take_and_show(app, reply, action, lobby.start)


async def cancel(app: App, reply: Reply, action: Action) -> None:
    await _take_and_show(app, reply, action, lobby.cancel)


async def resign(app: App, reply: Reply, action: Action) -> None:
    await _take_and_show(app, reply, action, play.resign)


PersonsStep = Callable[[Table, int, Moment], Table]


async def _take_and_show(app: App, reply: Reply, action: Action, step: PersonsStep) -> None:
    if table := await _take(app, reply, action, step):
        await app.presenter.changed(reply, table)


async def _take(app: App, reply: Reply, action: Action, step: PersonsStep) -> Table | None:
    """Commit a step. A click from a screen that is out of date gets a fresh one instead."""
    user_id = reply.person.id
    try:
        return (
            await app.keeper.change(action.table_id, lambda now, at: step(now, user_id, at))
        ).after
    except Refused as refusal:
        if refusal.why not in _OUT_OF_DATE:
            raise
        table, reason = await app.keeper.get(action.table_id), refusals.refused(refusal.why)
    if reply.on_private_message and table.seat_of(user_id) is not None:
        await app.presenter.changed(reply, table, *[reason] * table.in_play)
    else:
        await app.presenter.changed(reply, table)
        if table.seat_of(user_id) is None:
            await reply.tell(reason)
    return None


async def _seated_at(app: App, reply: Reply, action: Action) -> Table:
    """The table of a player, whose click also takes back their seat from a computer."""
    user_id = reply.person.id
    table = await app.keeper.get(action.table_id)
    if (seat := table.seat_of(user_id)) is None:
        raise Refused(Why.NOT_YOUR_TABLE)
    if table.seats[seat].presence is Presence.AWAY:
        _, table = await app.keeper.change(
            table.id, lambda now, at: play.come_back(now, user_id, at)
        )
        app.painter.refresh(table)
    return table
