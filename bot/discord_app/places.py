"""Where an interaction comes from, and what the bot and the person may do there."""

from collections.abc import Sequence

import discord

from bot.discord_app import permissions, undocumented
from bot.discord_app.app import App
from bot.discord_app.messages.answer import Answer
from bot.discord_app.messages.budget import Priority
from bot.locales import ENGLISH, language_for
from bot.screens.shared import refusals
from bot.store.rows import DIRECT_MESSAGES, GuildSettings
from bot.tables.refusals import Refused, Why
from bot.tables.steps.lobby import Place
from bot.tables.table import Reach


async def place_of(app: App, answer: Answer, *, for_chat: bool = False) -> Place:
    """Where a new table would go. One that is `for_chat` needs more permissions."""
    settings = await app.settings(answer.guild_id)
    can_post = is_present(app, answer) and not missing_permissions(answer, for_chat=for_chat)
    return Place(
        # A command that arrives twice thus makes one table.
        table_id=answer.interaction.id,
        guild_id=answer.guild_id,
        channel_id=answer.channel_id,
        settings=settings,
        reach=Reach.BOT if can_post and not _is_outside_thread(app, answer) else Reach.TOKENS,
        language=public_language(answer, settings),
        conversation_id=answer.conversation_id,
    )


async def daily_place_of(app: App, answer: Answer) -> Place:
    """A server's people share one board, whatever their own languages."""
    place = await place_of(app, answer)
    if answer.guild_id == DIRECT_MESSAGES:
        return place
    return place._replace(language=_servers_language(answer, place.settings) or ENGLISH)


def public_language(answer: Answer, settings: GuildSettings) -> str:
    """The server's, if it has chosen one, and else that of whoever opens the message."""
    return _servers_language(answer, settings) or answer.language


def _servers_language(answer: Answer, settings: GuildSettings) -> str | None:
    """Only a Community server can choose its locale. Any other reports en-US."""
    guild, locale = answer.interaction.guild, answer.interaction.guild_locale
    if settings.language:
        return language_for(settings.language)
    if guild is None or locale is None:
        return None
    is_chosen = locale is not discord.Locale.american_english or "COMMUNITY" in guild.features
    return language_for(locale.value) if is_chosen else None


def is_present(app: App, answer: Answer) -> bool:
    """Whether the bot itself is there. Its commands can be, without it."""
    if answer.guild_id == DIRECT_MESSAGES:
        # Someone with the app on their account may share no server with it, and so no DM.
        return answer.conversation_id is None and (
            undocumented.has_server_install(answer.interaction)
            or not answer.interaction.is_user_integration()
        )
    return app.client.get_guild(answer.guild_id) is not None


def why_no_chat(app: App, answer: Answer) -> str | None:
    """What keeps a bot that is in the server from posting here, and from reading replies."""
    if answer.guild_id == DIRECT_MESSAGES or not is_present(app, answer):
        return None
    if missing := missing_permissions(answer, for_chat=True):
        return refusals.missing_permissions(missing)
    return refusals.NOT_IN_THREAD if is_private_thread(answer) else refusals.NO_ACCESS


def missing_permissions(answer: Answer, *, for_chat: bool) -> list[str]:
    """In a DM there are no permissions to have."""
    channel, held = answer.interaction.channel, answer.interaction.app_permissions
    if answer.guild_id == DIRECT_MESSAGES:
        return []
    in_thread = isinstance(channel, discord.Thread)
    return permissions.missing(held, channel, in_thread=in_thread, for_chat=for_chat)


def is_private_thread(answer: Answer) -> bool:
    channel = answer.interaction.channel
    return isinstance(channel, discord.Thread) and channel.is_private()


def _is_outside_thread(app: App, answer: Answer) -> bool:
    """Discord tells a bot only of the private threads that it may enter."""
    return is_private_thread(answer) and app.client.get_channel(answer.channel_id) is None


async def may_mention_all(app: App, answer: Answer, user_ids: Sequence[int]) -> bool:
    """In a private thread, only if they are known to be in it: a mention would add them."""
    if not (user_ids and is_private_thread(answer)):
        return True
    if _is_outside_thread(app, answer):
        return False
    members = await app.channels.may_mention(answer.channel_id, user_ids, Priority.URGENT)
    return len(members) == len(user_ids)


def may_attach(answer: Answer) -> bool:
    held = answer.interaction.app_permissions
    return answer.guild_id == DIRECT_MESSAGES or held.attach_files or held.administrator


def is_manager(answer: Answer) -> bool:
    """Checked on every use, since a server can offer any command to anyone."""
    held = answer.interaction.permissions
    return answer.guild_id != DIRECT_MESSAGES and (held.manage_guild or held.administrator)


def is_organiser(answer: Answer) -> bool:
    """Whether they may book nights, and act as the host of one that has none."""
    return is_manager(answer) or answer.interaction.permissions.manage_events


def require_organiser(answer: Answer) -> None:
    if not is_organiser(answer):
        raise Refused(Why.ORGANISERS_ONLY)


def require_manager(answer: Answer) -> None:
    if answer.guild_id == DIRECT_MESSAGES:
        raise Refused(Why.NEEDS_SERVER)
    if not is_manager(answer):
        raise Refused(Why.MANAGERS_ONLY)


def require_company(answer: Answer) -> None:
    """Only a DM with the bot has nobody else in it."""
    if answer.records_id == DIRECT_MESSAGES:
        raise Refused(Why.NEEDS_COMPANY)


def guests(answer: Answer, named: Sequence[discord.User | discord.Member]) -> tuple[int, ...]:
    """The people to invite. Naming this bot asks for a computer, which is the default."""
    me = answer.interaction.client.user
    people = [user for user in named if me is None or user.id != me.id]
    for user in people:
        if user.id == answer.person.id:
            raise Refused(Why.INVITED_SELF)
        if user.bot:
            raise Refused(Why.INVITED_BOT)
        require_company(answer)
        if answer.guild_id != DIRECT_MESSAGES and not isinstance(user, discord.Member):
            raise Refused(Why.INVITED_OUTSIDER)
        if not _can_see(answer, user):
            raise Refused(Why.INVITED_UNSEEING)
    if len(set(people)) < len(people):
        raise Refused(Why.INVITED_TWICE)
    return tuple(user.id for user in people)


def _can_see(answer: Answer, user: discord.User | discord.Member) -> bool:
    """True where Discord does not say."""
    if isinstance(user, discord.Member):
        held = user.resolved_permissions
        return held is None or held.view_channel or held.administrator
    present = getattr(answer.interaction.channel, "recipients", ())
    others = {each.id for each in present} - {answer.person.id}
    return not others or user.id in others
