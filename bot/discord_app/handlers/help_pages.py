"""/help, and the buttons that turn its pages."""

from contextlib import suppress

from bot.discord_app import places, portal
from bot.discord_app.app import App
from bot.discord_app.feature import Feature
from bot.discord_app.messages.answer import Answer
from bot.screens.help import Help, Links, help_screen
from bot.screens.screen import Action
from bot.store.rows import StoreUnavailable


async def command(app: App, answer: Answer) -> None:
    await answer.private(help_screen("", _links(app), features_help(app)))


async def turn_page(app: App, answer: Answer, action: Action) -> None:
    with suppress(StoreUnavailable):  # help is given all the same
        settings = await app.settings(answer.guild_id)
        answer.public_language = places.public_language(answer, settings)
    await answer.update(help_screen(action.detail, _links(app), features_help(app)))


def features_help(app: App) -> list[Help]:
    return [feature.help for feature in app.parts(Feature)]


def _links(app: App) -> Links:
    """Return the links for /help, as the Developer Portal had them when the bot logged in."""
    if (info := app.client.application) is None:
        return Links(support=app.support_url)
    for_servers = portal.allows_server_installs(info) and info.bot_public
    for_users = portal.allows_user_installs(info) and not app.in_one_server
    return Links(
        portal.invite_link(info.id) if for_servers else None,
        portal.user_install_link(info.id) if for_users else None,
        info.privacy_policy_url,
        app.support_url,
    )
