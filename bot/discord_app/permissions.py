"""What the bot needs to be allowed, by the kind of channel."""

import discord

_VOICE = (discord.ChannelType.voice, discord.ChannelType.stage_voice)


def missing(
    held: discord.Permissions, channel: object, *, in_thread: bool, for_chat: bool
) -> list[str]:
    """To post, by discord.py's names. Taking replies `for_chat` needs more."""
    if held.administrator:
        return []
    needed = ["view_channel", "send_messages_in_threads" if in_thread else "send_messages"]
    needed += ["connect"] * (getattr(channel, "type", None) in _VOICE)
    needed += ["read_message_history", "add_reactions"] * for_chat
    return [name for name in needed if not getattr(held, name)]
