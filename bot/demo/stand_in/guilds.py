"""Servers, with their channels and scheduled events."""

from bot.demo.stand_in.accounts import Account
from bot.demo.stand_in.community import Community, Install
from bot.demo.stand_in.events import MOST_EVENTS, Event
from bot.demo.stand_in.messages import Channel, ChannelHost
from bot.demo.stand_in.places import TextChannel, Thread, VoiceChannel
from bot.demo.stand_in.refusals import Code, Refusal
from bot.demo.stand_in.routes import Json


class Guild(Community):
    discord: ChannelHost

    def __init__(self, discord: ChannelHost, shard: int, install: Install, locale: str) -> None:
        super().__init__(discord, shard, install, locale)
        self.channels: list[Channel] = []
        self.all_events: list[Event] = []  # Finished and deleted ones too.

    @property
    def events(self) -> list[Event]:
        """What the server's Events list shows."""
        return [event for event in self.all_events if event.is_listed]

    def event(self, creator: Account, fields: Json) -> Event:
        """Add a scheduled event with the fields of a request."""
        event = Event(self, creator, fields)
        if len(self.events) >= MOST_EVENTS:
            raise Refusal(400, Code.TOO_MANY_EVENTS)
        self.all_events.append(event)
        event.announce("GUILD_SCHEDULED_EVENT_CREATE")
        return event

    def channel(self) -> TextChannel:
        channel = TextChannel(self.discord, self, self.channels)
        self._add(channel)
        return channel

    def voice_channel(self) -> VoiceChannel:
        channel = VoiceChannel(self.discord, self, self.channels)
        self._add(channel)
        return channel

    def payload(self) -> Json:
        threads = [each for each in self.channels if isinstance(each, Thread)]
        return {
            "id": str(self.id),
            "name": "Loopback",
            "preferred_locale": self.locale,
            "owner_id": self.owner and str(self.owner.id),
            "roles": [role.payload() for role in self.roles.values()],
            "members": [self.member_payload(self.discord.me)],
            "guild_scheduled_events": [event.payload() for event in self.events],
            "member_count": 1,
            "channels": [each.gateway_payload() for each in self.channels if each not in threads],
            "threads": [
                each.payload() for each in threads if each.admits_bot and not each.archived
            ],
        }

    def _add(self, channel: Channel) -> None:
        self.channels.append(channel)
        self.announce("CHANNEL_CREATE", channel.payload())
