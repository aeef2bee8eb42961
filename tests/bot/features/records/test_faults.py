"""The month's announcement and the champion role, on the real process and by Discord's rules."""

import pytest

from bot.store.connection import open_database
from bot.tables.steps.deadlines import DAY
from tests import histories
from tests.databases import eventually
from tests.faults.scene import running
from tests.loopback import Permission

pytestmark = pytest.mark.slow

MANAGER = Permission.MANAGE_GUILD | Permission.MANAGE_ROLES
KICK_MEMBERS = 1 << 1


class Club:
    """A server whose bot may give roles, with a manager who may too."""

    def __init__(self, scene):
        self.scene, self.guild = scene, scene.guild
        self.guild.bot_role.update(permissions=Permission.MANAGE_ROLES)
        self.role = self.guild.role("Champion")
        self.manager = self.member("Meg", 20, MANAGER)

    def member(self, name, position, permissions):
        person = self.scene.discord.user(name)
        self.guild.role(name, position=position, permissions=permissions).members.add(person)
        return person

    async def settings(self, person=None, **options):
        await self.scene.caught_up()
        command = (person or self.manager).slash(self.scene.channel, "settings", **options)
        return await self.scene.reply(command)

    def night(self, *people, titles=1):
        """It is recorded from outside, so a change of roles has to prompt the bot to look."""
        scene = self.scene
        with open_database(scene.database.url).begin() as connection:
            place = (self.guild.id, scene.channel.id, scene.discord.clock.now())
            histories.night(connection, *place, *people, titles=titles)
        self.guild.role("Other").update(position=2)

    async def held_by(self, *people):
        await eventually(lambda: self.role.members == set(people))

    async def explains(self, reason):
        messages = self.scene.channel
        await self.scene.until(
            lambda: messages.messages and reason in messages.messages[-1].content
        )
        assert reason in (await self.settings()).content


@pytest.fixture
async def club(tmp_path):
    async with running(tmp_path) as scene:
        yield Club(scene)


async def test_who_may_choose_which_role(club):
    scene, guild = club.scene, club.guild

    async def refusal(role, person=None):
        return (await club.settings(person, champion_role=role)).content

    for person in (club.member("Lo", 20, Permission.MANAGE_GUILD), club.member("Mo", 0, MANAGER)):
        assert "could give yourself" in await refusal(club.role, person)
    admin = club.member("Al", 5, Permission.ADMINISTRATOR)
    assert "could give yourself" in await refusal(guild.role("Above", position=6), admin)
    assert "must be above it" in await refusal(guild.role("High", position=11))
    for role in (guild.everyone, guild.role("Booster", managed=True)):
        assert "that role itself" in await refusal(role)
    for power in (KICK_MEMBERS, Permission.ADMINISTRATOR, Permission.MENTION_EVERYONE):
        assert "moderating powers" in await refusal(guild.role("Staff", permissions=power))
    guild.bot_role.update(permissions=0)
    assert "need the Manage Roles" in await refusal(club.role)
    scene.move_to("commands only")
    scene.ann.permissions |= MANAGER
    assert "been added to" in await refusal(scene.channel.guild.role("Champion"), scene.ann)
    assert scene.database.run("SELECT * FROM guild_settings") == []


async def test_the_role_follows_the_title_whatever_happens_to_it(club):
    scene, role = club.scene, club.role
    ann, bob, cat = scene.ann, scene.bob, scene.cat
    settings = await club.settings(champion_role=role)
    club.night(ann, bob, cat, titles=2)
    await club.held_by(ann, bob)

    club.guild.left.add(bob)
    role.members.remove(bob)
    club.night(cat, ann)
    await club.held_by(cat)
    await scene.told(club.manager.slash(scene.channel, "manage remove", player=cat))
    await club.held_by()

    club.night(ann, cat)
    await club.held_by(ann)
    club.night(cat, ann, titles=0)
    role.update(permissions=KICK_MEMBERS)
    await club.held_by()
    role.update(permissions=0)
    await club.held_by(ann)

    club.guild.bot_role.update(permissions=0)
    await scene.caught_up()
    club.night(club.manager, ann)
    await club.explains("need the Manage Roles")
    club.guild.bot_role.update(permissions=Permission.MANAGE_ROLES)
    await club.held_by(club.manager)

    await club.manager.click(settings, "Turn off the champion role")
    await club.held_by()
    await club.settings(champion_role=role)
    await club.held_by(club.manager)
    role.delete()
    await scene.caught_up()
    club.night(ann, cat)
    await club.explains("has been deleted")
    await eventually(lambda: not scene.database.run("SELECT * FROM role_holders"))
    assert not [each for each in scene.discord.requests if each.status == 403]


async def test_a_role_and_an_announcement_that_arrived_as_the_bot_died_are_not_lost_or_doubled(
    club,
):
    scene, discord, channel = club.scene, club.scene.discord, club.scene.channel
    await club.settings(champion_role=club.role)
    giving = f"/guilds/{club.guild.id}/members/{scene.ann.id}/roles/{club.role.id}"
    scene.faults.fail("PUT", giving, 503, applied=True)
    club.night(scene.ann, scene.bob)
    await club.held_by(scene.ann)
    async with scene.bot_down():
        club.night(scene.bob, scene.ann)
        discord.skip(32 * DAY)
        scene.faults.fail("POST", f"/channels/{channel.id}/messages", 503, applied=True)
    await club.held_by(scene.bob)
    await scene.until(lambda: channel.messages)
    async with scene.bot_down():
        discord.skip(3600)
        channel.by_nonce.clear()  # as Discord does after a few minutes
    await eventually(
        lambda: (
            scene.database.column("SELECT tried_at FROM jobs WHERE kind = 'month post'") == [None]
        )
    )
    assert [message.labels for message in channel.messages] == [["Hall of fame"]]


async def test_a_role_is_not_taken_on_trust_while_there_are_channels_that_the_bot_cannot_see(club):
    staff = club.guild.channel()
    staff.deny(Permission.VIEW_CHANNEL)
    staff.grant(club.role, Permission.MANAGE_MESSAGES)
    question = await club.settings(champion_role=club.role)
    assert "1 channel here that I can't see" in question.content
    assert "Champion role: off" in (await club.settings()).content

    await club.manager.click(question, "Use it anyway")
    club.night(club.scene.ann, club.scene.bob)
    await club.held_by(club.scene.ann)
    staff.allow(Permission.VIEW_CHANNEL)  # which shows its powers
    await club.held_by()


async def test_the_bot_makes_one_role_of_its_own_with_no_powers(club):
    scene, before = club.scene, set(club.guild.roles.values())
    settings = await club.settings()
    button = settings.button("Make a champion role")
    for _ in range(2):
        await club.manager.click(settings, button)
    (club.role,) = set(club.guild.roles.values()) - before
    await scene.until(lambda: club.role.mention in settings.content)
    assert (club.role.name, club.role.permissions) == ("Game Night champion", 0)
    assert "⚠️" not in settings.content
    club.night(scene.ann, scene.bob)
    await club.held_by(scene.ann)

    lesser = club.member("Lo", 20, Permission.MANAGE_GUILD)
    refusal = await scene.told(lesser.click(await club.settings(lesser), button))
    assert "You need the Manage Roles" in refusal


async def test_two_factor_authentication_is_named_as_the_reason(club):
    await club.settings(champion_role=club.role)
    club.guild.demands_two_factor = True
    club.night(club.scene.ann, club.scene.bob)
    await club.explains("two-factor authentication")


async def test_a_role_that_is_given_to_the_bot_is_noticed_at_once(club):
    await club.settings(champion_role=club.role)
    club.guild.bot_role.update(permissions=0)
    club.night(club.scene.ann, club.scene.bob)
    await club.explains("need the Manage Roles")
    club.guild.give_bot(club.guild.role("Helper", position=9, permissions=Permission.MANAGE_ROLES))
    await club.held_by(club.scene.ann)


async def test_the_month_is_not_announced_in_a_private_thread(club):
    scene, outside = club.scene, club.scene.channel
    await club.settings(daily_channel=outside)
    scene.channel = outside.thread(private=True)
    scene.channel.add_bot()
    club.night(scene.ann, scene.bob)
    await scene.time_passes(32 * DAY)
    await scene.until(lambda: any("of the month" in each.content for each in outside.messages))
    assert scene.channel.messages == []
