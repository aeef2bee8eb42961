"""Whether a role may be handed to champions, judged from the cached state of its server."""

import discord

from bot.features.nights.screens.roles import Hindrance

POWERS = discord.Permissions.elevated() | discord.Permissions(
    view_audit_log=True,
    view_guild_insights=True,
    manage_nicknames=True,
    manage_events=True,
    mention_everyone=True,
    pin_messages=True,
    mute_members=True,
    deafen_members=True,
    move_members=True,
)


def hindrance(guild: discord.Guild | None, role_id: int) -> Hindrance | None:
    """Return what keeps the bot from giving this role, if anything."""
    if guild is None:
        return Hindrance.BOT_ABSENT
    if (role := guild.get_role(role_id)) is None:
        return Hindrance.DELETED
    if role.is_default() or role.managed:
        return Hindrance.AUTOMATIC
    if _has_powers(role):
        return Hindrance.POWERFUL
    if not guild.me.guild_permissions.manage_roles:
        return Hindrance.NO_PERMISSION
    return None if role.is_assignable() else Hindrance.TOO_HIGH


def hindrance_to_choosing(interaction: discord.Interaction, role_id: int) -> Hindrance | None:
    """Nobody may give through the bot a role that they could not give themselves."""
    guild, member = interaction.client.get_guild(interaction.guild_id or 0), interaction.user
    if guild and (role := guild.get_role(role_id)) and member.id != guild.owner_id:
        assert isinstance(member, discord.Member)
        # Use the server-wide permissions: in a channel, Manage Roles means something narrower.
        if not member.guild_permissions.manage_roles or member.top_role <= role:
            return Hindrance.NOT_YOURS
    return hindrance(guild, role_id)


def hindrance_to_creating(interaction: discord.Interaction) -> Hindrance | None:
    guild, member = interaction.client.get_guild(interaction.guild_id or 0), interaction.user
    if guild is None:
        return Hindrance.BOT_ABSENT
    assert isinstance(member, discord.Member)
    if not member.guild_permissions.manage_roles:
        return Hindrance.NOT_YOURS
    return None if guild.me.guild_permissions.manage_roles else Hindrance.NO_PERMISSION


def hidden_channels(guild: discord.Guild) -> int:
    """Count the channels that the bot cannot view, whose true overwrites Discord withholds."""
    return sum(not channel.permissions_for(guild.me).view_channel for channel in guild.channels)


def _has_powers(role: discord.Role) -> bool:
    """Tell whether a role grants moderating powers, in the server or a channel the bot can see.

    Powers that @everyone has in the server do not count, since a new role starts with those.
    """
    granted = role.permissions & ~role.guild.default_role.permissions
    for channel in role.guild.channels:
        granted |= channel.overwrites_for(role).pair()[0]
    return bool((granted & POWERS).value)
