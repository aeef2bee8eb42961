"""Who may see a booking, change it, and have a role pinged."""

import discord

from bot.discord_app import places
from bot.discord_app.app import App
from bot.discord_app.messages.answer import Answer
from bot.discord_app.messages.budget import Priority
from bot.features.bookings.model import Booking, Role, Stop
from bot.features.bookings.screens.names import ROLE_IN_PRIVATE_THREAD
from bot.features.bookings.service import BookingService
from bot.features.nights.handlers.organisers import is_organiser, require_organiser
from bot.store.ids import DIRECT_MESSAGES, EVERYONE_ROLE
from bot.tables.refusals import Refused
from games.wording import _


def require_bot(app: App, answer: Answer) -> None:
    if answer.guild_id == DIRECT_MESSAGES or not places.is_present(app, answer):
        raise Refused(
            _(
                "To run a booked night I have to be a member of this server. /help has the "
                "link to add me, and /gamenight works without it."
            )
        )


async def may_see(app: App, answer: Answer, booking: Booking) -> bool:
    """Show a booking only to those who can see its channel or, if that is gone, to managers."""
    member, guild = answer.interaction.user, app.client.get_guild(booking.guild_id)
    if booking.channel_id == answer.channel_id:
        return True
    channel = guild and guild.get_channel(booking.parent_id or booking.channel_id)
    if not (guild and channel and channel.permissions_for(guild.me).view_channel):
        return is_organiser(answer)  # the bot cannot tell who may see the channel
    assert isinstance(member, discord.Member)
    held = channel.permissions_for(member)
    if not (held.view_channel and booking.is_private) or held.manage_threads:
        return held.view_channel
    if booking.stopped is Stop.CHANNEL_GONE:
        return is_organiser(answer)
    return bool(await app.channels.may_mention(booking.channel_id, [member.id], Priority.URGENT))


async def clicked(app: App, answer: Answer, booking_id: int) -> Booking:
    for booking in await app.part(BookingService).in_guild(answer.guild_id):
        if booking.id == booking_id and not booking.stopped and await may_see(app, answer, booking):
            return booking
    raise Refused(_("That booking has ended. /schedule shows what's to come."))


async def managed(app: App, answer: Answer, booking_id: int) -> Booking:
    require_organiser(answer)
    return await clicked(app, answer, booking_id)


def chosen_role(answer: Answer, role_id: int, *, is_private: bool) -> Role | None:
    """Nobody may have the bot ping a role that they could not ping themselves. 0 is no role."""
    if not role_id:
        return None
    guild = answer.interaction.guild
    if (role := guild.get_role(role_id) if guild else None) is None:
        raise Refused(_("That role has been deleted."))
    if is_private and not role.is_default():
        raise Refused(ROLE_IN_PRIVATE_THREAD)
    if not may_ping(answer, role):
        raise Refused(
            _(
                "You can't ping that role, so I can't ping it for you. Choose one that "
                "anyone can mention."
            )
        )
    return Role(EVERYONE_ROLE if role.is_default() else role.id, _is_privileged(answer))


def require_own_role(answer: Answer, booking: Booking) -> None:
    """Whoever sets a booking's dates decides when its role is pinged, so they must be able to."""
    if (guild := answer.interaction.guild) is None or booking.role is None:
        return
    role = guild.get_role(booking.role.id_in(guild.id))
    if role and booking.role.is_privileged and not may_ping(answer, role):
        raise Refused(
            _(
                "This night pings a role that you can't ping. Change its role first, or ask "
                "someone who can."
            )
        )


def may_ping(answer: Answer, role: discord.Role) -> bool:
    return _is_privileged(answer) or (role.mentionable and not role.is_default())


def _is_privileged(answer: Answer) -> bool:
    held = answer.interaction.permissions
    return held.mention_everyone or held.administrator
