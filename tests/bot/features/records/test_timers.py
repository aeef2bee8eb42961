"""Periods, the month's champions, the hall of fame and the role. It begins on 1 January 2026."""

import re

import discord
import pytest

from bot.features.records.queries import month_posts
from bot.store.jobs import Job
from bot.tables.steps.deadlines import DAY
from tests import histories
from tests.bot.discord_app.test_forgetting import now
from tests.bot.features.daily.test_commands import attempt, posting_to
from tests.bot.features.nights.parties import Party
from tests.bot.features.records.test_commands import beat, delete_data
from tests.simulated import labels, said

JANUARY = 31 * DAY


async def record(server, kind, *details, channel=None, **options):
    place = (server.guild.id, (channel or server.channel).id, now(server))
    await server.bot.app.store.write(kind, *place, *details, **options)


def announcements(server, channel=None):
    return [each for each in server.public(channel) if "Champions of the month" in each.content]


async def after(server, down_for):
    await server.restart(down_for=down_for)
    await server.wait(15)


def champion_role(server):
    """A role, and a manager who may give it."""
    role = server.guild.create_role("Champion")
    manager = server.member("Meg", manage_guild=True, manage_roles=True)
    backend = server.env.backend
    (own,) = backend.get_member(server.guild.id, manager.id).role_ids
    backend.edit_role(server.guild.id, own, {"position": 50})
    return role, manager


def holders(server, role):
    members = server.env.backend.get_guild(server.guild.id).members
    return {user_id for user_id, member in members.items() if role.id in member.role_ids}


@pytest.mark.slow
async def test_a_night_hands_over_the_role_and_its_month_is_announced_once(server):
    ann, bob = server.ann, server.bob
    role, manager = champion_role(server)
    await server.restart(down_for=JANUARY - 600)
    await record(server, histories.night, server.cat, ann, bob)
    assert role.mention in said(await server.start(manager, "settings", champion_role=role))
    assert holders(server, role) == {server.cat.id}

    party = await Party(server, ann, bob).begin(rounds=2, game="boggle", seconds=30)
    await party.finish()
    assert holders(server, role) == {ann.id}
    await server.wait(300)
    assert announcements(server) == []
    await server.wait(500)
    (post,) = announcements(server)
    assert re.search(r"January 2026\nGame nights · Ann: \d+ points", post.content)
    assert server.pings()[-1] == "Ann"
    await after(server, JANUARY)
    assert len(announcements(server)) == 1

    hall = await server.press(bob, post, "Hall of fame")
    assert hall.ephemeral
    assert re.search(r"(?s)January 2026.*:d> · Ann: .*:d> · Cat: 30 points", said(hall))
    stats = await server.stats(bob, player=ann)
    assert "1 title" in stats
    assert re.search(r"#1 of 2, with \d+ points 🏆\n.*#2 of 3, with 20 points", stats)
    assert "ahead in 0, behind in 2" in said(await server.start(bob, "stats", player=ann))

    await delete_data(server, ann)
    assert holders(server, role) == set()
    assert "Ann" not in said(await server.start(bob, "leaderboard", game="hall"))


async def test_a_champion_who_is_off_the_boards_does_not_hold_the_role(server):
    role, manager = champion_role(server)
    await record(server, histories.night, server.ann, server.bob)
    await server.start(manager, "settings", champion_role=role)
    assert holders(server, role) == {server.ann.id}
    await server.start(manager, "manage remove", player=server.ann)
    assert holders(server, role) == set()
    await server.start(manager, "manage restore", player=server.ann)
    assert holders(server, role) == {server.ann.id}


async def test_a_board_covers_this_month_last_month_or_all_time(server):
    async def board(**options):
        return (await server.start(server.bob, "leaderboard", **options)).response.message

    await record(server, histories.attempt, server.ann, 50)
    await server.restart(down_for=JANUARY)
    await record(server, histories.attempt, server.ann, 5)
    await record(server, histories.attempt, server.bob, 7)
    now = await board(game="daily")
    assert "February 2026\n#1 Bob: 7 points\n#2 Ann: 5 points\n" in now.content
    assert (await board(period="last_month")).content.endswith("January 2026\n#1 Ann: 50 points")
    always = (await server.press(server.bob, now, "All time")).response.message
    assert "#1 Ann: 55 points\n#2 Bob: 7 points\n\nYour place: #2" in always.content
    await server.press(server.bob, always, "Share")
    assert "All time\n#1 Ann: 55 points" in server.table().content
    assert "Game nights · All time" in said(await server.press(server.bob, always, "Nights"))
    assert "run all season" in (await board(game="boggle", period="last_month")).content
    assert "Ann" not in said(await server.forge(server.bob, always, "ranks:0:0:daily:never"))


async def test_after_downtime_each_month_is_announced(server):
    await server.restart(down_for=JANUARY - 400)
    await attempt(server, server.bob, 0, "zzz")
    await attempt(server, server.ann, 1)
    await after(server, 40 * DAY)
    (post,) = announcements(server)
    assert "January 2026\nDaily board · Ann: " in post.content


async def test_the_announcement_goes_where_the_server_plays(server):
    await record(server, histories.attempt, server.ann, 5)
    await after(server, JANUARY + 300)
    assert server.public() == [], "one person's private games are no cause for a post"

    manager, news = await posting_to(server)
    await record(server, histories.attempt, server.ann, 5)
    await after(server, 28 * DAY)
    assert "February 2026" in announcements(server, news)[0].content

    gone = server.guild.create_text_channel("gone")
    await record(
        server, histories.night, server.ann, server.bob, server.cat, channel=gone, titles=2
    )
    server.env.backend.delete_channel(gone.id)
    await server.start(manager, "settings", language="es")
    await after(server, 31 * DAY)
    assert any(
        "marzo de 2026\nNoches de juegos · Bob y Ann" in m.content for m in server.public(news)
    )
    assert server.public() == []


async def test_the_first_start_after_an_upgrade_announces_no_month_that_is_over(server):
    await record(server, histories.night, server.ann, server.bob)
    as_migrated = Job(server.guild.id, server.guild.id, 0, month_posts.MonthPost(month=None))
    await server.bot.app.store.write(month_posts.JOBS.save, as_migrated)
    await after(server, JANUARY + 300)
    await record(server, histories.night, server.bob, server.ann)
    await after(server, JANUARY)
    (post,) = announcements(server)
    assert "February 2026\nGame nights · Bob" in post.content


async def test_a_role_with_powers_in_one_channel_is_refused(server):
    role, manager = champion_role(server)
    powers = {role: discord.PermissionOverwrite(manage_messages=True)}
    server.guild.create_text_channel("staff", overwrites=powers)
    await server.wait(0.01)
    refusal = await server.start(manager, "settings", champion_role=role, level="easy")
    assert "moderating powers" in said(refusal)
    unchanged = (await server.start(manager, "settings")).response.message
    assert ("easy" in unchanged.content, labels(unchanged)) == (False, ["Make a champion role"])


async def test_stats_show_your_record_against_someone(server):
    ann, bob = server.ann, server.bob
    for winner, loser in ((ann, bob), (ann, bob), (bob, ann)):
        await beat(server, winner, loser)
    assert "You lead Bob 2–1**\n-# Tic Tac Toe: you won 2, lost 1" in await server.stats(
        ann, player=bob
    )
    assert "Ann leads you 2–1" in await server.stats(bob, player=ann)
    assert "haven't played Ann" in said(await server.start(server.cat, "stats", player=ann))
