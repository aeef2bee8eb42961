"""Where an interaction comes from, and what the bot and the person may do there."""

from collections.abc import Sequence
from functools import partial

import discord

from bot.discord_app import permissions, undocumented
from bot.discord_app.app import App
from bot.discord_app.messages.answer import Answer
from bot.discord_app.messages.budget import Priority
from bot.discord_app.messages.requests import Undelivered
from bot.discord_app.messages.sync.subjects import Subject
from bot.locales import language_for
from bot.screens.shared import refusals
from bot.store.ids import DIRECT_MESSAGES
from bot.store.rows import GuildSettings
from bot.tables.refusals import Refused
from bot.tables.steps.lobby import Place
from bot.tables.table import Reach
from games.wording import _


async def place_of(app: App, answer: Answer, *, for_chat: bool = False) -> Place:
    """Return where a new table would go. One that is `for_chat` needs more permissions."""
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


def public_language(answer: Answer, settings: GuildSettings) -> str:
    """Return the server's language if it has chosen one, and otherwise the person's."""
    return servers_language(answer, settings) or answer.language


def servers_language(answer: Answer, settings: GuildSettings) -> str | None:
    """Return the language that the server has chosen, if any.

    Only a Community server can choose its locale. Any other reports en-US.
    """
    guild, locale = answer.interaction.guild, answer.interaction.guild_locale
    if settings.language:
        return language_for(settings.language)
    if guild is None or locale is None:
        return None
    is_chosen = locale is not discord.Locale.american_english or "COMMUNITY" in guild.features
    return language_for(locale.value) if is_chosen else None


def is_present(app: App, answer: Answer) -> bool:
    """Say whether the bot itself is in the place. Its commands can be there without it."""
    if answer.guild_id == DIRECT_MESSAGES:
        # Someone with the app on their account may share no server with it, and so no DM.
        return answer.conversation_id is None and (
            undocumented.has_server_install(answer.interaction)
            or not answer.interaction.is_user_integration()
        )
    return app.client.get_guild(answer.guild_id) is not None


def why_no_chat(app: App, answer: Answer) -> str | None:
    """Say why a bot that is in the server cannot post here or read replies."""
    if answer.guild_id == DIRECT_MESSAGES or not is_present(app, answer):
        return None
    if missing := missing_permissions(answer, for_chat=True):
        return refusals.missing_permissions(missing)
    return refusals.NOT_IN_THREAD if is_private_thread(answer) else refusals.NO_ACCESS


def missing_permissions(answer: Answer, *, for_chat: bool) -> list[str]:
    """Return the permissions that the bot lacks here. A DM needs none."""
    channel, held = answer.interaction.channel, answer.interaction.app_permissions
    if answer.guild_id == DIRECT_MESSAGES:
        return []
    in_thread = isinstance(channel, discord.Thread)
    return permissions.missing(held, channel, in_thread=in_thread, for_chat=for_chat)


def is_private_thread(answer: Answer) -> bool:
    channel = answer.interaction.channel
    return isinstance(channel, discord.Thread) and channel.is_private()


def _is_outside_thread(app: App, answer: Answer) -> bool:
    """Say whether this is a private thread that the bot may not enter, and so is not told of."""
    return is_private_thread(answer) and app.client.get_channel(answer.channel_id) is None


async def may_mention_all(app: App, answer: Answer, user_ids: Sequence[int]) -> bool:
    """Say whether all may be mentioned. In a private thread, a mention would add an outsider."""
    if not (user_ids and is_private_thread(answer)):
        return True
    if _is_outside_thread(app, answer):
        return False
    members = await app.channels.may_mention(answer.channel_id, user_ids, Priority.URGENT)
    return len(members) == len(user_ids)


async def can_see(app: App, answer: Answer, subject: Subject) -> bool:
    """Say whether the person can see a subject's channel. Where that is not known, assume not."""
    if subject.channel_id == answer.channel_id:
        return True
    guild = app.client.get_guild(subject.guild_id)
    if guild is None or subject.reach is not Reach.BOT:
        return False
    try:
        member = answer.interaction.user
        if not isinstance(member, discord.Member) or guild.id != answer.guild_id:
            fetch = partial(guild.fetch_member, member.id)
            member = await app.channels.in_server(guild.id, Priority.URGENT, fetch)
        return await app.channels.is_seen_by(subject.channel_id, member)
    except Undelivered:
        return False


def may_attach(answer: Answer) -> bool:
    held = answer.interaction.app_permissions
    return answer.guild_id == DIRECT_MESSAGES or held.attach_files or held.administrator


def is_manager(answer: Answer) -> bool:
    """Say whether the person manages the server. Ask each time: anyone may be offered a command."""
    held = answer.interaction.permissions
    return answer.guild_id != DIRECT_MESSAGES and (held.manage_guild or held.administrator)


def require_manager(answer: Answer) -> None:
    if answer.guild_id == DIRECT_MESSAGES:
        raise Refused(_("That only works in a server."))
    if not is_manager(answer):
        raise Refused(_("You need the Manage Server permission for that."))


def require_company(answer: Answer) -> None:
    """Refuse in a DM with the bot, the one place that has nobody else in it."""
    if answer.records_id == DIRECT_MESSAGES:
        raise Refused(
            _("Nobody else can see this chat. Play with others in a server, or in a DM with them.")
        )


def guests(answer: Answer, named: Sequence[discord.User | discord.Member]) -> tuple[int, ...]:
    """Return the ids of the people to invite. Naming this bot just asks for a computer."""
    me = answer.interaction.client.user
    people = [user for user in named if me is None or user.id != me.id]
    for user in people:
        if user.id == answer.person.id:
            raise Refused(
                _("You can't invite yourself. Leave that option out to play the computer.")
            )
        if user.bot:
            raise Refused(_("Other bots can't play. Leave that option out to play the computer."))
        require_company(answer)
        if answer.guild_id != DIRECT_MESSAGES and not isinstance(user, discord.Member):
            raise Refused(_("That person isn't in this server."))
        if not _can_see(answer, user):
            raise Refused(
                _("That person can't see this channel. Invite them in one you can both see.")
            )
    if len(set(people)) < len(people):
        raise Refused(_("You invited the same person twice."))
    return tuple(user.id for user in people)


def _can_see(answer: Answer, user: discord.User | discord.Member) -> bool:
    """Say whether a person can see the channel. Where Discord does not say, assume so."""
    if isinstance(user, discord.Member):
        held = user.resolved_permissions
        return held is None or held.view_channel or held.administrator
    present = getattr(answer.interaction.channel, "recipients", ())
    others = {each.id for each in present} - {answer.person.id}
    return not others or user.id in others
