"""What the bot needs to be allowed, by the kind of channel."""

import discord

_VOICE = (discord.ChannelType.voice, discord.ChannelType.stage_voice)


def missing(
    held: discord.Permissions, channel: object, *, in_thread: bool, for_chat: bool
) -> list[str]:
    """Return discord.py's names for the permissions that the bot lacks to post in a channel.

    With `for_chat`, those needed to read replies and react to them are included.
    """
    if held.administrator:
        return []
    needed = ["view_channel", "send_messages_in_threads" if in_thread else "send_messages"]
    if getattr(channel, "type", None) in _VOICE:
        needed.append("connect")
    if for_chat:
        needed += ["read_message_history", "add_reactions"]
    return [name for name in needed if not getattr(held, name)]
