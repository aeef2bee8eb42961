"""Bookings on the real process: crashes, lost answers, and things that go away."""

import asyncio
import re
from datetime import UTC, datetime

import pytest

from bot.nights.bookings.booking import SIGN_UP_SECONDS
from bot.nights.bookings.outbox import TAKEN_FOR
from bot.nights.bookings.slot import WEEKDAYS
from tests.databases import eventually
from tests.faults.scene import PATIENCE, Scene
from tests.faults.together import Scenarios
from tests.loopback import Permission

pytestmark = pytest.mark.slow

HOUR = 3600
WEEK = 7 * 24 * HOUR
scenarios = Scenarios()


class Club:
    def __init__(self, scene, permissions=0):
        self.scene, self.discord = scene, scene.discord
        self.channel, self.guild = scene.channel, scene.guild
        self.meg = self.discord.user("Meg", permissions=Permission.MANAGE_EVENTS | permissions)
        self.posts = f"/channels/{self.channel.id}/messages"
        self.events = f"/guilds/{self.guild.id}/scheduled-events$"

    async def book(self, hours_ahead=2, **options):
        """Less than half an hour ahead, the sign-up opens at once. Gives all that was answered."""
        await self.scene.caught_up()
        self.starts_at = (self.discord.clock.now() + hours_ahead * HOUR) // 60 * 60
        at = datetime.fromtimestamp(self.starts_at, UTC)
        when = {"day": WEEKDAYS[at.weekday()], "time": f"{at:%Hh%M}", "timezone": "UTC"}
        command = await self.meg.slash(self.channel, "schedule", **when | options)
        await self.scene.until(lambda: command.replies and not command.replies[-1].loading)
        await self.scene.settled(1)
        return "\n".join(each.content for each in command.replies)

    async def list(self, channel=None):
        await self.scene.caught_up()
        return await self.scene.told(self.meg.slash(channel or self.channel, "schedule"))

    @property
    def sign_ups(self):
        return [each for each in self.channel.messages if "Join" in each.labels]

    @property
    def pinged(self):
        everyone = (each.pinged + each.pinged_roles for each in self.channel.posted)
        return [who for pinged in everyone for who in pinged]

    def skip_to(self, moment):
        self.discord.skip(moment - self.discord.clock.now())
        self.channel.by_nonce.clear()  # as Discord does after a few minutes

    async def open(self):
        async with self.scene.bot_down():
            self.skip_to(self.starts_at - SIGN_UP_SECONDS)

    async def at_rest(self):
        """Wait until every booking has done all that it has to."""

        def is_idle():
            due = self.scene.database.column("SELECT due_at FROM bookings")
            return min(due) > self.discord.clock.now() + TAKEN_FOR

        await eventually(is_idle, PATIENCE)


@scenarios.add()
async def a_closed_role_is_pinged_only_for_someone_who_could_and_by_a_bot_that_can(scene):
    club = Club(scene, Permission.MENTION_EVERYONE)
    staff = scene.guild.role("Staff")
    assert "I can't ping that role" in await club.book(role=staff)
    scene.channel.allow(Permission.MENTION_EVERYONE)
    assert "can't ping" not in await club.book(0.2, role=scene.guild.everyone)
    await scene.until(lambda: club.sign_ups)
    assert club.pinged == [scene.guild.everyone]


@scenarios.add()
async def without_create_events_all_else_works_and_the_manager_is_told_once(scene):
    club = Club(scene)
    scene.guild.bot_role.update(permissions=0)
    assert "Create Events" in await club.book(0.2)
    assert "Create Events" not in await club.book(3) + await club.list()
    await scene.until(lambda: club.sign_ups)
    assert not [each for each in scene.discord.requests if re.search(club.events, each.path)]


@scenarios.add()
async def an_event_that_discord_py_sends_twice_is_listed_once(scene):
    club = Club(scene)
    scene.faults.fail("POST", club.events, 502, applied=True)
    await club.book()
    await scene.until(lambda: [each.deleted for each in scene.guild.all_events] == [False, True])


@scenarios.add()
async def a_full_list_of_events_is_explained(scene):
    club = Club(scene)
    fault = scene.faults.fail("POST", club.events, 400, 30038, times=None)
    await club.book()
    await scene.until(lambda: fault.hits)
    await scene.settled()
    assert "wouldn't add it to Events" in await club.list()
    assert fault.hits == 1


@scenarios.add()
async def a_deleted_event_is_explained_and_stays_deleted(scene):
    club = Club(scene)
    await club.book()
    (event,) = await scene.until(lambda: scene.guild.events)
    await scene.settled()
    event.delete()
    await scene.until(lambda: "still on" in scene.channel.messages[-1].content)
    assert "Its event was deleted" in await club.list()
    assert scene.guild.events == []


@scenarios.add("channel", "thread")
async def a_deleted_channel_stops_its_booking_and_takes_its_event(scene, kind):
    if kind == "thread":
        scene.channel = scene.channel.thread()
    club = Club(scene)
    await club.book()
    await scene.until(lambda: scene.guild.events)
    scene.channel.delete()
    await scene.until(lambda: not scene.guild.events)
    assert "Its channel was deleted" in await club.list(scene.guild.channel())


@scenarios.add()
async def a_sign_up_whose_answer_is_lost_is_posted_once(scene):
    club, role = Club(scene), scene.guild.role("Club", mentionable=True)
    scene.faults.reset("POST", club.posts, applied=True, times=2)
    await club.book(0.2, role=role)
    await scene.until(lambda: club.sign_ups)
    await scene.settled(3)
    assert (len(club.sign_ups), club.pinged) == (1, [role])


@scenarios.add()
async def where_it_could_not_post_nothing_is_booked(scene):
    scene.channel.deny(Permission.SEND_MESSAGES)
    assert "I need Send Messages" in await Club(scene).book()
    scene.channel = scene.guild.channel().thread(private=True)
    assert "private thread" in await Club(scene).book()
    for place in ("commands only", "user install"):
        scene.move_to(place)
        club = Club(scene)
        club.meg.has_app = True
        assert "a member of this server" in await club.book()


@scenarios.add(own_bot={})
async def a_sign_up_that_arrived_as_the_bot_died_pings_a_crowd_once(scene):
    club, role = Club(scene), scene.guild.role("Club", mentionable=True)
    await club.book(role=role)
    await club.at_rest()
    crowd = {scene.discord.user(f"Fan {number}") for number in range(120)}
    scene.guild.events[0].interested = crowd
    fault = scene.faults.fail("POST", club.posts, 503, applied=True, times=None)
    await club.open()
    await scene.until(lambda: club.sign_ups)
    async with scene.bot_down():
        club.skip_to(club.starts_at - 1200)
    # It finds the sign-up, and dies again as the first of the further calls arrives.
    await scene.until(lambda: len(club.pinged) > 50)
    async with scene.bot_down():
        fault.release()
        club.skip_to(club.starts_at - 600)
    await club.at_rest()
    assert len(club.pinged) == len(crowd) + 1
    assert set(club.pinged) == {role, *crowd}
    (sign_up,) = club.sign_ups
    await scene.ann.click(sign_up, "Join")
    await scene.until(lambda: "Ann" in sign_up.content)


@scenarios.add(own_bot={})
async def an_event_and_a_sign_up_cut_off_by_a_crash_are_neither_lost_nor_doubled(scene):
    arrived, lost = Club(scene), Club(scene.another())
    faults = [
        scene.faults.fail("POST", arrived.events, 503, applied=True, times=None),
        scene.faults.fail("POST", f"{lost.events}|{lost.posts}", 503, times=None),
    ]
    await asyncio.gather(arrived.book(0.4), lost.book(0.4))
    await scene.until(lambda: [each.hits for each in faults] >= [1, 2])
    async with scene.bot_down():
        scene.faults.release_all()
        arrived.skip_to(arrived.starts_at - 600)
    await arrived.at_rest()
    for club in (arrived, lost):
        assert (len(club.sign_ups), len(club.guild.all_events)) == (1, 1)


@scenarios.add(own_bot={"shards": 2})
async def two_processes_post_and_list_once_between_them(first):
    discord, database = first.discord, first.database
    clubs = [Club(Scene(discord, first.bot, database, shard=shard)) for shard in (0, 1, 0, 1)]
    roles = [club.guild.role("Club", mentionable=True) for club in clubs]
    await asyncio.gather(*(club.book(role=role) for club, role in zip(clubs, roles, strict=True)))
    await clubs[0].at_rest()
    await first.bot.kill()
    clubs[0].skip_to(clubs[0].starts_at + WEEK - 1200)
    settings = {"DATABASE_URL": database.url, "SHARD_COUNT": 2}
    bots = [discord.bot(first.bot.folder, SHARD_IDS=shard, **settings) for shard in (0, 1)]
    await asyncio.gather(*(bot.start() for bot in bots))
    await asyncio.gather(*(bot.ready() for bot in bots))
    await clubs[0].at_rest()
    await discord.quiet(2)
    for club, role in zip(clubs, roles, strict=True):
        apologies = [each for each in club.channel.messages if "I missed" in each.content]
        assert (len(apologies), len(club.sign_ups), club.pinged) == (1, 1, [role])
        assert [each.starts_at for each in club.guild.events] == [club.starts_at + WEEK]


@scenarios.add(own_bot={})
async def what_went_away_while_the_bot_was_down_is_handled_and_explained(scene):
    clubs = no_role, closed_role, no_channel, muted = [Club(scene.another()) for _ in range(4)]
    no_role.guild.bot_role.update(permissions=0)
    roles = [club.guild.role("Club", mentionable=True) for club in clubs]
    await asyncio.gather(*(club.book(role=role) for club, role in zip(clubs, roles, strict=True)))
    await muted.at_rest()
    async with scene.bot_down():
        roles[0].delete()
        no_role.guild.bot_role.update(permissions=Permission.CREATE_EVENTS)
        roles[1].update(mentionable=False)
        closed_role.channel.allow(Permission.MENTION_EVERYONE)
        no_channel.channel.delete()
        muted.channel.deny(Permission.SEND_MESSAGES)
        muted.skip_to(muted.starts_at - 1200)
    for club, why in ((no_role, "role was deleted"), (closed_role, "can't ping that role")):
        (sign_up,) = await scene.until(lambda club=club: club.sign_ups)
        assert "couldn't ping this night's role" in sign_up.content
        assert club.pinged == []
        assert why in await club.list()
    await scene.until(lambda: no_role.guild.events and not no_channel.guild.events)
    assert "channel was deleted" in await no_channel.list(no_channel.guild.channel())
    assert "I can't post there" in await muted.list()
    muted.channel.deny(Permission(0))
    scene.discord.skip(20)
    await scene.until(lambda: muted.pinged == [roles[3]])


test_scenario = scenarios.as_tests(check_spec=True)
