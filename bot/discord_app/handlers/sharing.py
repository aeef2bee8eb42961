"""Share, which posts for everyone what one person has seen in private."""

from collections.abc import Awaitable, Callable

from msgspec.structs import replace

from bot.discord_app import places
from bot.discord_app.app import App
from bot.discord_app.messages.answer import Answer
from bot.discord_app.messages.requests import Undelivered
from bot.screens.screen import Action, PublicScreen
from bot.screens.shared import solo
from bot.tables.refusals import ALREADY_SHARED, NOT_OVER, NOT_YOUR_TABLE, UNKNOWN_BUTTON, Refused
from bot.tables.table import Table
from bot.tables.view import view_of
from games.wording import _

NOT_SHARED = _("Only you can see my answers here, so I couldn't share that.")


async def share(app: App, answer: Answer, screen: PublicScreen) -> bool:
    """Post a screen, and return whether others can see it."""
    language = places.public_language(answer, await app.settings(answer.guild_id))
    if is_hidden := (await answer.public(screen, language)).is_hidden:
        await answer.tell(NOT_SHARED)
    return not is_hidden


async def own_result(app: App, answer: Answer, action: Action) -> Table:
    """Return the clicked table, if it is the person's own, private and finished."""
    table = await app.tables.get(action.table_id)
    if not table.is_private or table.host != answer.person.id:
        raise Refused(NOT_YOUR_TABLE)
    if not table.ending:
        raise Refused(NOT_OVER)
    return table


async def share_once(
    app: App, answer: Answer, screen: PublicScreen, mark: Callable[[bool], Awaitable[object]]
) -> None:
    """Post a result. If it surely was not seen, its player may try again.

    `mark` stores whether the result is shared, and refuses to store that it is for a second time.
    """
    await mark(True)
    may_be_seen = True
    try:
        may_be_seen = await share(app, answer, screen)
    except Undelivered as failure:
        may_be_seen = failure.may_pass
        raise
    finally:
        if not may_be_seen:
            await mark(False)


async def share_table(app: App, answer: Answer, table: Table, screen: PublicScreen) -> None:
    def marked(latest: Table, is_shared: bool) -> Table:
        if is_shared and latest.has_shared_result:
            raise Refused(ALREADY_SHARED)
        return replace(latest, has_shared_result=is_shared)

    async def mark(is_shared: bool) -> None:
        await app.tables.change(table.id, lambda latest, at: marked(latest, is_shared))

    await share_once(app, answer, screen, mark)


async def share_game(app: App, answer: Answer, action: Action) -> None:
    table = await own_result(app, answer, action)
    if table.terms.occasion:  # an occasion shares its results in its own way
        raise Refused(UNKNOWN_BUTTON)
    await share_table(app, answer, table, PublicScreen(solo.shared(view_of(table, None))))
