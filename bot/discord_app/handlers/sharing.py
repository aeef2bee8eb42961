"""Share, which posts for everyone what one person has seen in private."""

from msgspec.structs import replace

from bot.discord_app import places
from bot.discord_app.app import App
from bot.discord_app.messages.answer import Answer
from bot.discord_app.messages.requests import Undelivered
from bot.screens.screen import Action, PublicScreen
from bot.screens.shared import solo
from bot.tables.refusals import NOT_OVER, NOT_YOUR_TABLE, UNKNOWN_BUTTON, Refused
from bot.tables.table import Moment, Table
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


async def share_once(app: App, answer: Answer, table: Table, screen: PublicScreen) -> None:
    """Post a table's result. If it surely was not seen, its player may try again."""

    def mark(latest: Table, at: Moment) -> Table:
        if latest.has_shared_result:
            raise Refused(_("You've already shared this one."))
        return replace(latest, has_shared_result=True)

    await app.tables.change(table.id, mark)
    may_be_seen = True
    try:
        may_be_seen = await share(app, answer, screen)
    except Undelivered as failure:
        may_be_seen = failure.may_pass
        raise
    finally:
        if not may_be_seen:
            await app.tables.change(table.id, lambda it, at: replace(it, has_shared_result=False))


async def share_game(app: App, answer: Answer, action: Action) -> None:
    table = await own_result(app, answer, action)
    if table.terms.occasion:  # an occasion shares its results in its own way
        raise Refused(UNKNOWN_BUTTON)
    await share_once(app, answer, table, PublicScreen(solo.shared(view_of(table, None))))
