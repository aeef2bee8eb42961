"""Bookings on the real process: crashes, lost answers, and things that go away."""

import asyncio
import re
from datetime import UTC, datetime

import pytest

from bot.discord_app.job_runner import RETRY_AFTER
from bot.features.bookings.model import SIGN_UP_SECONDS
from bot.features.bookings.times.slot import WEEKDAYS
from tests.databases import eventually
from tests.faults.room import stored_nights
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
        self.replies = command.replies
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
            due = self.scene.database.column(
                "SELECT due_at FROM bookings UNION SELECT 0 FROM jobs WHERE kind = 'booking'"
            )
            return min(due) > self.discord.clock.now() + RETRY_AFTER

        await eventually(is_idle, PATIENCE)


@scenarios.add()
async def a_closed_role_is_pinged_only_for_someone_who_could_and_by_a_bot_that_can(scene):
    club = Club(scene, Permission.MENTION_EVERYONE)
    staff = scene.guild.role("Staff")
    assert "I can't ping that role" in await club.book(9, role=staff)
    scene.channel.allow(Permission.MENTION_EVERYONE)
    assert "can't ping" not in await club.book(0.2, role=scene.guild.everyone)
    await scene.until(lambda: club.sign_ups)
    assert club.pinged == [scene.guild.everyone]


@scenarios.add()
async def without_create_events_all_else_works_and_the_manager_is_told_once(scene):
    club = Club(scene)
    scene.guild.bot_role.update(permissions=0)
    assert "Create Events" in await club.book(0.2)
    assert "Create Events" not in await club.book(9) + await club.list()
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


async def in_private_thread(scene):
    """Ann is in it, and Bob is not."""
    outside, scene.channel = scene.channel, scene.channel.thread(private=True)
    scene.ann.say(scene.channel, scene.discord.me.mention)
    await scene.caught_up()
    return Club(scene), outside


@scenarios.add(own_bot={})
async def a_booking_in_a_private_thread_lets_no_outsider_in(scene):
    (club, outside), role = await in_private_thread(scene), scene.guild.role("C", mentionable=True)
    role.members.add(scene.bob)
    assert "would add its members" in await club.book(role=role)
    await club.book()
    await club.at_rest()
    assert scene.guild.events == []

    post = next(each for each in club.channel.messages if "Remind me" in each.labels)
    outsiders_list = await scene.reply(scene.bob.slash(outside, "schedule"))
    assert "No game night is booked" in outsiders_list.content
    forged = scene.bob.click(outsiders_list, post.button("Remind me"))
    assert "has ended" in await scene.told(forged)
    assert "Next: " in await scene.told(scene.ann.slash(outside, "schedule"))

    for person in (scene.ann, scene.cat):
        await scene.reply(person.click(post, "Remind me"))
    club.channel.members.discard(scene.cat)
    await club.open()
    await scene.until(lambda: club.sign_ups)
    assert club.sign_ups[0].pinged == [scene.ann]
    assert club.channel.members == {scene.ann, club.meg, scene.discord.me}


@scenarios.add(own_bot={})
async def a_private_threads_booking_from_an_earlier_release_is_closed_to_outsiders(scene):
    scene.channel = thread = scene.channel.thread()
    club, role = Club(scene), scene.guild.role("Club", mentionable=True)
    role.members.add(scene.cat)
    await club.book(role=role)
    (event,) = await scene.until(lambda: scene.guild.events)
    event.interested.add(scene.bob)
    await club.at_rest()
    async with scene.bot_down():
        thread.private = True
        scene.database.run("UPDATE bookings SET data = replace(data, 'is_thread_private', 'x')")
    await scene.until(lambda: not scene.guild.events)

    await club.open()
    await scene.until(lambda: club.sign_ups)
    assert (club.pinged, thread.members) == ([], {club.meg})
    assert "would add its members" in await club.list()


@scenarios.add()
async def no_invitation_or_reminder_brings_anyone_into_a_private_thread(scene):
    await in_private_thread(scene)
    scene.set_turn_seconds(4)
    invitation = scene.ann.slash(scene.channel, "tictactoe", opponent=scene.bob)
    await scene.until(lambda: len(invitation.replies) == 2)
    assert "Mention your guest yourself" in invitation.replies[-1].content
    assert scene.bob not in scene.channel.members

    scene.ann.say(scene.channel, scene.bob.mention)
    table = await scene.start("blackjack", opponent=scene.bob)
    await scene.bob.click(table, "Join")
    assert table.pinged == [scene.bob]
    scene.channel.members -= {scene.ann, scene.bob}
    await scene.until(lambda: "Play again" in table.labels)
    assert not scene.channel.members & {scene.ann, scene.bob}


@scenarios.add()
async def a_thread_under_a_read_only_channel_keeps_its_picture_and_its_role_ping(scene):
    scene.channel.deny(Permission.SEND_MESSAGES)
    scene.channel.allow(Permission.MENTION_EVERYONE)
    scene.channel = scene.channel.thread()
    club, role = Club(scene, Permission.MENTION_EVERYONE), scene.guild.role("Closed")
    await club.book(0.25, role=role)
    await scene.until(lambda: club.sign_ups)
    assert club.pinged == [role]
    (night,) = (each for each in stored_nights(scene.database) if each.guild_id == scene.guild.id)
    assert night.may_attach


@scenarios.add()
async def managers_hear_that_a_large_role_was_not_pinged_in_a_thread(scene):
    scene.channel = scene.channel.thread()
    club, role = Club(scene), scene.guild.role("Everybody", mentionable=True)
    role.members.update(scene.discord.user("Fan") for _ in range(251))
    await club.book(0.25, role=role)
    await scene.until(lambda: any("couldn't ping" in each.content for each in club.sign_ups))
    assert "too large to ping in a thread" in await club.list()


@scenarios.add()
async def a_sign_up_stays_highlighted_when_it_is_edited(scene):
    club, role = Club(scene), scene.guild.role("Club", mentionable=True)
    await club.book(0.25, role=role)
    (sign_up,) = await scene.until(lambda: club.sign_ups)
    await scene.ann.click(sign_up, "Join")
    await scene.until(lambda: "Ann" in sign_up.content)
    assert (sign_up.highlighted, club.pinged) == ([role], [role])


@scenarios.add(own_bot={})
async def forgetting_a_server_takes_its_event_off_the_list(scene):
    other = scene.another()
    for each in (scene, other):
        await Club(each).book()
        await scene.until(lambda each=each: each.guild.events)
    command = ("forget", "--server", scene.guild.id, "--yes")
    await scene.discord.gamenight(scene.bot.folder, *command, DATABASE_URL=scene.database.url)
    await scene.until(lambda: not scene.guild.events)
    await scene.settled(1)
    assert other.guild.events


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


@scenarios.add(own_bot={})
async def a_crowd_hears_of_a_skip_once_though_the_bot_dies_while_telling_it(scene):
    club = Club(scene)
    await club.book()
    await club.at_rest()
    (post,), crowd = club.channel.messages, {scene.discord.user(f"Fan {n}") for n in range(160)}
    scene.guild.events[0].interested = crowd
    fault = scene.faults.fail("POST", club.posts, 503, applied=True, times=None)
    await club.meg.click(await scene.reply(club.meg.slash(club.channel, "schedule")), "Skip next")
    await scene.until(lambda: club.pinged)
    async with scene.bot_down():
        fault.release()
        club.skip_to(club.starts_at - HOUR)
    await club.at_rest()
    assert (len(club.pinged), set(club.pinged)) == (len(crowd), crowd)
    assert f"Skipped: <t:{club.starts_at:.0f}:F>" in post.content


@scenarios.add(own_bot={})
async def a_post_that_is_not_on_record_is_found_and_a_new_one_is_not_doubled(scene):
    unknown, deleted = clubs = Club(scene), Club(scene.another())
    await asyncio.gather(*(club.book() for club in clubs))
    await unknown.at_rest()
    deleted.channel.messages[0].delete()
    async with scene.bot_down():
        scene.database.run("""UPDATE bookings SET data = replace(data, '"post"', '"x"')""")
    await unknown.at_rest()
    fault = scene.faults.fail("POST", deleted.posts, 503, applied=True, times=None)
    for club in clubs:
        page = await scene.reply(club.meg.slash(club.channel, "schedule"))
        await club.meg.click(page, "Skip next")
    await scene.until(lambda: fault.hits)
    async with scene.bot_down():
        fault.release()
        deleted.skip_to(deleted.starts_at - HOUR)
    await unknown.at_rest()
    for club in clubs:
        assert ["Skipped" in each.content for each in club.channel.messages] == [True]


@scenarios.add()
async def a_post_in_an_archived_thread_is_replaced_by_a_true_one(scene):
    outside, scene.channel = scene.channel, scene.channel.thread()
    club = Club(scene)
    await club.book()
    club.channel.update(archived=True)
    await club.meg.click(await scene.reply(club.meg.slash(outside, "schedule")), "Skip next")
    await scene.until(lambda: ["Skipped" in it.content for it in club.channel.messages] == [True])


@scenarios.add()
async def a_moved_night_keeps_its_event_and_who_is_interested(scene):
    club = Club(scene)
    await club.book()
    (event,) = await scene.until(lambda: scene.guild.events)
    event.interested.add(scene.bob)
    await scene.settled()
    await club.book(3, game="boggle")
    await club.meg.click(club.replies[-1], "Move it")
    await scene.until(lambda: event.starts_at == club.starts_at)
    assert (scene.guild.all_events, club.pinged) == ([event], [scene.bob])
    assert "Boggle" in event.payload()["name"]


test_scenario = scenarios.as_tests(check_spec=True)
