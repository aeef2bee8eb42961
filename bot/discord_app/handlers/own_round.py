"""A private round, for someone whose channel already has one going."""

from bot.discord_app import custom_ids
from bot.discord_app.app import App
from bot.discord_app.handlers.starting import open_table, show_new
from bot.discord_app.messages.answer import Answer
from bot.screens.screen import Action
from bot.tables.refusals import UNKNOWN_BUTTON, Refused
from bot.tables.steps import rounds
from bot.tables.table import MATCH, Request
from games.core import AnyGame, Level


async def start(app: App, answer: Answer, action: Action) -> None:
    game = rounds.round_of(await app.tables.get(action.table_id))
    if unfinished := await app.tables.claimed(answer.channel_id, game.name, answer.person.id):
        await app.messages.open_private(answer, unfinished)
        return
    app.backlog.require_room()
    await show_new(app, answer, await open_table(app, answer, game, _request(game, action)))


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
