"""A private round: for someone whose channel has one going, or who keeps going after one."""

from bot.discord_app import custom_ids, places
from bot.discord_app.app import App
from bot.discord_app.handlers.clicks import clicked_table
from bot.discord_app.handlers.starting import open_table, show_new
from bot.discord_app.messages.answer import Answer
from bot.screens.screen import Action
from bot.tables.refusals import UNKNOWN_BUTTON, NotStored, Refused
from bot.tables.steps import hunts, rounds
from bot.tables.table import MATCH, Request
from games.core import AnyGame, Level


async def start(app: App, answer: Answer, action: Action) -> None:
    game = rounds.round_of(await app.tables.get(action.table_id))
    if unfinished := await app.tables.claimed(answer.channel_id, game.name, answer.person.id):
        await app.messages.open_private(answer, unfinished)
        return
    app.backlog.require_room()
    await show_new(app, answer, await open_table(app, answer, game, _request(game, action)))


async def keep_going(app: App, answer: Answer, action: Action) -> None:
    user_id, ended = answer.person.id, await clicked_table(app, answer, action.table_id)
    opens_at = await app.occasions.of(ended).review_opens_at(ended)
    async with app.locks[keep_going, user_id]:
        try:
            _, table = await app.tables.change(
                hunts.own_id(ended, user_id),
                lambda it, at: hunts.secret_until(it, opens_at, at.now),
            )
        except NotStored:
            app.backlog.require_room()
            place, at = await places.place_of(app, answer), app.tables.moment()
            table = hunts.keep_going(ended, place, answer.person, at)
            table = await app.tables.add(hunts.secret_until(table, opens_at, at.now))
    await app.messages.open_private(answer, table)


def _request(game: AnyGame, action: Action) -> Request:
    """Read the level, and the game's options in their order, from the button."""
    level, values = custom_ids.detail(action, tuple[str | None, list[str | int | None]])
    pairs = zip(game.options, values, strict=False)
    chosen = [(option, value) for option, value in pairs if value is not None]
    is_offered = all(value in option.values for option, value in chosen)
    if not is_offered or level not in (None, MATCH, *Level):
        raise Refused(UNKNOWN_BUTTON)
    options = {option.name: value for option, value in chosen}
    return Request(None, options, is_private=True).at_level(level)
