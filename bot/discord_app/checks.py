"""What must hold in Discord before a command can go ahead."""

from collections.abc import Sequence

import discord

from bot.discord_app.reply import Reply
from bot.screens import refusals
from bot.store.rows import DIRECT_MESSAGES
from bot.tables.refusals import Refused, Why
from games.core import AnyGame, Round


def require_server(reply: Reply) -> None:
    if reply.guild_id == DIRECT_MESSAGES:
        raise Refused(Why.NEEDS_SERVER)


def guests(reply: Reply, named: Sequence[discord.User | discord.Member]) -> tuple[int, ...]:
    """The people to invite. Naming this bot asks for a computer, which is the default."""
    me = reply.interaction.client.user
    people = [user for user in named if me is None or user.id != me.id]
    for user in people:
        if user.id == reply.person.id:
            raise Refused(Why.INVITED_SELF)
        if user.bot:
            raise Refused(Why.INVITED_BOT)
        require_server(reply)
        if not isinstance(user, discord.Member):
            raise Refused(Why.INVITED_OUTSIDER)
    if len(set(people)) < len(people):
        raise Refused(Why.INVITED_TWICE)
    return tuple(user.id for user in people)


async def permitted(reply: Reply, game: AnyGame) -> bool:
    """Name any permission that is missing. In a DM there are none to have."""
    if reply.guild_id == DIRECT_MESSAGES:
        return True
    in_thread = isinstance(reply.interaction.channel, discord.Thread)
    needed = ["view_channel", "send_messages_in_threads" if in_thread else "send_messages"]
    if isinstance(game, Round):
        needed += ["read_message_history", "add_reactions"]
    held = reply.interaction.app_permissions
    missing = [name for name in needed if not (held.administrator or getattr(held, name))]
    if missing:
        await reply.tell(refusals.missing_permissions(missing))
    return not missing
