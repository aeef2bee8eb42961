"""A booking's side of Discord: its server's state, its notices, and its entry in Events."""

import logging
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from functools import partial
from typing import Any, TypeVar

import discord

from bot.discord_app import permissions
from bot.discord_app.messages.budget import Priority
from bot.discord_app.messages.channels import Channels
from bot.discord_app.messages.requests import Fault, Undelivered, tidied
from bot.features.bookings.model import MOST_REMINDED, Booking, OwedPost, Venue
from bot.features.bookings.queries import bookings as stored
from bot.features.bookings.screens import names, posts
from bot.locales import translate
from bot.store.ids import EVERYONE_ROLE
from bot.store.store import Store

log = logging.getLogger(__name__)

T = TypeVar("T")

USERS_A_PAGE = 100
_CHANNELS = "https://discord.com/channels/"
_LISTED = (discord.EventStatus.scheduled, discord.EventStatus.active)


class BookedServers:
    def __init__(
        self,
        client: discord.Client,
        channels: Channels,
        language_of: Callable[[Booking], Awaitable[str]],
    ) -> None:
        self._client = client
        self._channels = channels
        self._language_of = language_of

    async def venue(self, booking: Booking) -> Venue | None:
        """Read the server's state from the cache, with no request. Return None in an outage."""
        await self._client.wait_until_ready()  # until then the cache has no servers
        if (guild := self._client.get_guild(booking.guild_id)) is None:
            return Venue()  # the bot may yet be invited back
        if guild.unavailable:
            return None
        if (channel := guild.get_channel(booking.parent_id or booking.channel_id)) is None:
            return Venue(is_gone=True)
        held, role = _permissions(booking, channel), booking.role
        missing = partial(permissions.missing, held, channel, in_thread=bool(booking.parent_id))
        chosen = role and guild.get_role(role.id_in(guild.id))
        return Venue(
            can_post=not missing(for_chat=False),
            can_attach=held.attach_files,
            reads_chat=not missing(for_chat=True),
            can_list=guild.me.guild_permissions.create_events,
            has_event=self._event(booking) is not None,
            has_role=chosen is not None,
            can_ping=bool(chosen and _can_ping(booking, chosen, held)),
        )

    async def post(
        self, booking: Booking, notice: OwedPost, user_ids: tuple[int, ...], *, is_retry: bool
    ) -> None:
        screen, language = posts.notice(booking, notice, user_ids), await self._language_of(booking)
        nonce, tried_at = f"{booking.id:x}+{notice.number:x}", notice.made_at if is_retry else None
        with _unless_refused(booking):
            await self._channels.post_once(booking.channel_id, screen, language, nonce, tried_at)

    async def edit_post(self, booking: Booking) -> int | None:
        """Rewrite the booking's post and return its id, or None if there is none to write to."""
        screen, language = posts.booked(booking), await self._language_of(booking)
        request = partial(self._channels.request, booking.channel_id, Priority.BACKGROUND)
        with _unless_refused(booking):
            if (message_id := booking.post.message_id) is None:  # a crash may have hidden it
                since = (
                    booking.post.tried_at or discord.utils.snowflake_time(booking.id).timestamp()
                )
                async with request() as search:
                    action = names.remind_me(booking).action
                    message_id = await search.own_post(action, since, or_answer=True)
            if message_id:
                async with request() as edit:
                    await edit.edit(message_id, screen, language)
            return message_id
        return None

    async def replace_post(self, booking: Booking, tried_at: float) -> int | None:
        """Post anew. That also opens an archived thread, where the old post can then be deleted."""
        screen, language = posts.booked(booking), await self._language_of(booking)
        request = partial(self._channels.request, booking.channel_id, Priority.BACKGROUND)
        message_id = None
        with _unless_refused(booking):
            async with request() as new:
                nonce = f"{booking.id:x}@{round(tried_at):x}"
                message_id = (await new.post(screen, language, nonce)).message_id
            if booking.post.message_id:
                async with request() as old:
                    await old.delete(booking.post.message_id)
        return message_id

    async def is_thread_private(self, booking: Booking) -> bool | None:
        with _unless_refused(booking):
            return await self._channels.is_private_thread(booking.channel_id, Priority.BACKGROUND)
        return None

    async def may_mention(self, booking: Booking, user_ids: list[int]) -> list[int]:
        if not booking.is_private:
            return user_ids
        with _unless_refused(booking):
            priority = Priority.BACKGROUND
            return await self._channels.may_mention(booking.channel_id, user_ids, priority)
        return []

    async def remove_stray_events(self, store: Store) -> None:
        """Remove events whose booking is gone, as after `gamenight forget --server`."""
        await self._client.wait_until_ready()
        own = [
            event
            for guild in self._client.guilds
            for event in guild.scheduled_events
            if self._client.user and event.creator_id == self._client.user.id
            if event.status in _LISTED and (event.location or "").startswith(_CHANNELS)
        ]
        booked = {_link(*place) for place in await store.browse(stored.places)} if own else ()
        for event in own:
            if event.location not in booked:
                remove = self._channels.in_server
                await tidied(partial(remove, event.guild_id, Priority.BACKGROUND, event.delete))

    async def interested(self, booking: Booking) -> list[int]:
        """Return the ids of the people who pressed Interested on the booking's event.

        This turns the pages itself, because discord.py's paging expects the users in the opposite
        order to the documented one.
        """

        async def page(event: discord.ScheduledEvent) -> list[int]:
            after = discord.Object(max(found, default=0))
            return [user.id async for user in event.users(limit=USERS_A_PAGE, after=after)]

        found: list[int] = []
        with _unless_refused(booking):
            while (event := self._event(booking)) and len(found) < MOST_REMINDED:
                found += (more := await self._request(booking, partial(page, event)))
                if len(more) < USERS_A_PAGE:
                    break
        return found

    async def add_event(self, booking: Booking, *, is_retry: bool) -> int | None:
        """Create the next night's event and return its id, or None if Discord refuses.

        Events have no nonce, and discord.py repeats a request after a 502, so this then looks for
        duplicates and deletes them.
        """
        with _unless_refused(booking):
            if not (
                events := await self._fetch_events(booking, booking.starts_at) if is_retry else []
            ):
                created = await self._create_event(booking)
                events = await self._fetch_events(booking, booking.starts_at) or [created]
            for twin in events[1:]:
                await self._request(booking, twin.delete)
            return events[0].id
        return None

    async def edit_event(self, booking: Booking) -> bool:
        """Make the booking's event that of its next night. Return False if that cannot be done."""
        with _unless_refused(booking):
            if event := self._event(booking):
                await self._request(booking, partial(event.edit, **await self._entry(booking)))
                return True
        return False

    async def remove_event(self, booking: Booking) -> None:
        assert booking.listing is not None
        with _unless_refused(booking):
            known = self._event(booking)
            for event in (
                [known] if known else await self._fetch_events(booking, booking.listing.starts_at)
            ):
                await self._request(booking, event.delete)

    async def _create_event(self, booking: Booking) -> discord.ScheduledEvent:
        if (guild := self._client.get_guild(booking.guild_id)) is None:
            raise Undelivered(Fault.PASSING, "the bot is not in that server")
        create = partial(
            guild.create_scheduled_event,
            location=_location(booking),
            entity_type=discord.EntityType.external,
            privacy_level=discord.PrivacyLevel.guild_only,
            **await self._entry(booking),
        )
        return await self._request(booking, create)

    async def _entry(self, booking: Booking) -> dict[str, Any]:
        entry, language = posts.entry(booking), await self._language_of(booking)
        start = datetime.fromtimestamp(booking.starts_at, UTC)
        return {
            "name": translate(entry.name, language),
            "description": translate(entry.description, language),
            "start_time": start,
            "end_time": start + timedelta(minutes=entry.minutes),
        }

    async def _fetch_events(
        self, booking: Booking, starts_at: float
    ) -> list[discord.ScheduledEvent]:
        """Fetch the events that the bot has made for this night, the oldest first."""
        if (guild := self._client.get_guild(booking.guild_id)) is None:
            return []
        fetch = partial(guild.fetch_scheduled_events, with_counts=False)
        ours = (
            event
            for event in await self._request(booking, fetch)
            if (event.creator_id, event.location) == (guild.me.id, _location(booking))
            if event.start_time.timestamp() == starts_at and event.status in _LISTED
        )
        return sorted(ours, key=lambda event: event.id)

    def _event(self, booking: Booking) -> discord.ScheduledEvent | None:
        guild, listing = self._client.get_guild(booking.guild_id), booking.listing
        event = guild.get_scheduled_event(listing.event_id or 0) if guild and listing else None
        return event if event and event.status in _LISTED else None

    async def _request(self, booking: Booking, request: Callable[[], Awaitable[T]]) -> T:
        return await self._channels.in_server(booking.guild_id, Priority.BACKGROUND, request)


def _permissions(booking: Booking, channel: discord.abc.GuildChannel) -> discord.Permissions:
    """Return the bot's permissions. In a thread, lacking Send Messages in the parent costs none."""
    # Do as Thread.permissions_for does, since an archived thread is not in the cache.
    if booking.parent_id:
        return discord.abc.GuildChannel.permissions_for(channel, channel.guild.me)
    return channel.permissions_for(channel.guild.me)


def _can_ping(booking: Booking, chosen: discord.Role, held: discord.Permissions) -> bool:
    """Tell whether the bot may ping the booking's role.

    It uses its Mention Everyone permission only if whoever chose the role had it too, even if the
    role was open to all at the time.
    """
    if (role := booking.role) is None or (booking.is_private and role.id != EVERYONE_ROLE):
        return False
    is_open = chosen.mentionable and role.id != EVERYONE_ROLE
    return is_open or (role.is_privileged and held.mention_everyone)


def _location(booking: Booking) -> str:
    return _link(booking.guild_id, booking.channel_id)


def _link(guild_id: int, channel_id: int) -> str:
    return f"{_CHANNELS}{guild_id}/{channel_id}"


@contextmanager
def _unless_refused(booking: Booking) -> Iterator[None]:
    """Log a failed request, and raise it only if a retry may help. The nights go on without it."""
    try:
        yield
    except Undelivered as failure:
        log.warning("A request for booking %d failed: %s", booking.id, failure)
        if failure.may_pass:
            raise
