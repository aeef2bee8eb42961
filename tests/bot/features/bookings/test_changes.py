"""Changing, skipping and cancelling a booking, and what its members then see."""

import pytest

from tests.bot.features.bookings.clubs import HOUR, WEEK, Club, times_in
from tests.bot.features.nights.parties import Party
from tests.simulated import buttons, labels, said

DAY = 24 * HOUR


@pytest.fixture
async def club(server):
    """It plays Boggle on Thursdays at 02:00, which is in two hours. Ann is reminded."""
    club = Club(server)
    club.role = server.guild.create_role("Club", mentionable=True)
    await club.book(role=club.role, game="boggle")
    await server.press(server.ann, club.post, "Remind me")
    return club


def moving(day, time):
    return "Change", "Day and time", (day, time)


async def test_booking_the_same_slot_changes_only_what_was_given_and_says_so(club, server):
    await club.type(day="monday", time="8pm", timezone="Tokyo")
    answer = said(await club.type(day="thursday", time="2am", rounds=5))
    assert [line for line in answer.splitlines() if "✅" in line] == ["✅ Rounds: 4 → 5"]
    await server.wait(1)
    assert f"5 rounds · Boggle · pings <@&{club.role.id}>" in server.public()[0].content
    assert "Nothing has changed" in said(await club.book(timezone="Reykjavik", rounds=5))
    assert (len(server.public()), server.pings()) == (2, [])


async def test_once_on_a_weekly_slot_is_asked_about(club, server):
    question = (await club.book(repeat="once")).response.message
    assert "weekly" in (await club.list()).content
    await server.press(club.meg, question, "Yes, one last night")
    await server.wait(1)
    assert "UTC · once" in club.post.content
    assert (server.pings(), "Skip next" in labels(await club.list())) == (["Ann"], False)


@pytest.mark.parametrize("way", ["page", "command"])
async def test_a_move_keeps_one_booking_with_its_reminders_and_its_skip(club, server, way):
    was_at = club.starts_at
    await club.tap("Skip next")
    if way == "page":
        await club.tap(*moving("Thursday", "3am"))
    else:
        question = (await club.book(hours_ahead=3)).response.message
        for _ in range(2):
            await server.press(club.meg, question, button=buttons(question)[0])
    await server.restart()
    club.starts_at = was_at + HOUR
    for shown in (club.post, await club.list(server.ann)):
        assert times_in(shown.content) == [club.starts_at, club.starts_at + WEEK]
    assert club.event_times == [club.starts_at + WEEK]
    assert server.pings() == ["Ann", "Ann"]
    assert "has moved" in server.public()[-1].content
    assert await club.open() is None
    assert "Boggle" in (await club.open(1)).content
    assert (server.pings(), club.pinged_roles()) == (["Ann"] * 3, [club.role.id])


@pytest.mark.parametrize(
    ("taps", "hours_later"),
    [
        (moving("Saturday", "2am"), 48),
        (moving("Wednesday", "2am"), 6 * 24),
        ((*moving("Thursday", "8"), "20:00"), 18),
        (moving("Thursday", "2am Berlin"), -1),
        (("Change", ("Time zone", "Portland"), "Portland, Oregon (16:00)"), 8),
    ],
)
async def test_a_move_takes_the_next_night_with_it(club, taps, hours_later):
    assert "✅" in (await club.tap(*taps)).content
    assert times_in(club.post.content) == club.event_times == [club.starts_at + hours_later * HOUR]


async def test_two_bookings_can_be_close_but_not_at_one_time(club, server):
    question = (await club.book(hours_ahead=3)).response.message
    await server.press(club.meg, question, "Book both")
    assert "is booked" in said(await club.book(hours_ahead=4, repeat="once"))
    refusal = await club.tap("2. Thursday 03:00", *moving("Thursday", "2am"))
    assert "already has a booking at that time" in refusal.content


async def test_every_other_option_can_be_changed_from_the_page(club, server):
    await club.tap("Change", "Rounds", "6")
    assert "Game: Boggle → all games" in (await club.tap("Change", "Game", "all games")).content
    assert [each.name for each in club.events] == ["Game night"]
    other = server.guild.create_role("Others", mentionable=True)
    staff = server.guild.create_role("Staff")
    for value, shown in ((other.id, f"6 rounds · pings <@&{other.id}>\n"), (0, "6 rounds\n")):
        menu = await club.tap("Change", "Role to ping")
        assert str(staff.id) not in str(menu.components)
        await club.meg.select(menu, [str(value)])
        await server.wait(1)
        assert shown in club.post.content
    assert server.pings() == []
    await club.tap("Change", "How often", "every two weeks")
    assert "every two weeks" in club.post.content
    assert server.pings() == ["Ann"]


async def test_changing_goes_on_below_a_notice_that_has_pushed_the_page_up(club, server):
    page = await club.tap("Skip next")
    await server.press(club.meg, page, "Change")
    shown = server.private(club.meg)
    assert page.id not in [each.id for each in shown]
    assert ("Change what?" in shown[-1].content, shown[-1].id > server.public()[-1].id) == (
        True,
        True,
    )


async def test_two_taps_skip_one_night_and_it_can_be_undone(club, server):
    page = await club.list()
    skip = buttons(page)[1]
    for _ in range(2):
        await server.press(club.meg, page, button=skip)
    assert "Skip another night?" in (await club.tap("Skip next")).content
    assert times_in(club.post.content) == [club.starts_at, club.starts_at + WEEK]
    assert (club.event_times, server.pings()) == ([club.starts_at + WEEK], ["Ann"])

    await club.tap("Skip next", "Yes, skip it too")
    assert club.event_times == [club.starts_at + 2 * WEEK]
    assert "Undo skip" not in labels(await club.tap("Undo skip", "Undo skip"))
    assert times_in(club.post.content) == club.event_times == [club.starts_at]
    assert "back on" in server.public()[-1].content
    assert await club.open()


async def test_a_skip_cannot_be_undone_once_its_night_has_passed(club, server):
    page = await club.tap("Skip next")
    await server.time_passes(3 * HOUR)
    await server.press(club.meg, await club.list(), button=buttons(page)[0])
    assert "too late to undo" in server.private(club.meg)[-1].content
    assert (club.sign_ups, club.event_times) == ([], [club.starts_at + WEEK])


async def test_a_cancelled_booking_says_so_and_tells_its_people_once(club, server):
    await server.bob.subscribe_event(club.events[0].id)
    await club.tap("Cancel", "Yes, cancel it")
    await server.restart()
    post, notice = server.public()
    assert ("is cancelled" in post.content, labels(post)) == (True, [])
    assert "is cancelled" in notice.content
    assert (server.pings(), club.events) == (["Ann", "Bob"], [])


async def test_with_nobody_to_tell_only_the_post_changes(club, server):
    await club.press(server.ann, "Stop pings")
    await club.tap("Skip next", "Undo skip", *moving("Friday", "8pm"))
    assert ["Friday 20:00" in each.content for each in server.public()] == [True]


async def test_the_post_follows_the_weeks_and_a_deleted_one_returns_only_with_a_change(
    club, server
):
    await club.open()
    await club.go_to(club.starts_at + HOUR / 2 + 3)
    assert times_in(club.post.content) == [club.starts_at + WEEK]
    await club.guild.get_channel(server.channel.id).delete_messages([club.post])
    await server.restart(down_for=WEEK + DAY)
    assert not [each for each in server.public() if "is booked" in each.content]
    await club.tap("Change", "Rounds", "3")
    assert times_in(club.post.content) == [club.starts_at + 2 * WEEK]


async def test_a_change_reaches_the_open_sign_up_or_says_that_it_waits(club, server):
    await club.open()
    party, other = (
        Party(server, server.ann, server.bob),
        server.guild.create_role("O", mentionable=True),
    )
    for person in party.people:
        await party.press(person, "Join")
    assert "open sign-up too" in said(await club.book(hours_ahead=0.5, game="tictactoe"))
    assert "from next time" in said(await club.book(hours_ahead=0.5, role=other))
    await club.tap(*moving("Thursday", "1:50am"))
    await server.wait(5)
    (sign_up,) = club.sign_ups
    assert ("Tic Tac Toe" in sign_up.content, "Boggle" in sign_up.content) == (True, False)
    assert times_in(sign_up.content) == [club.starts_at - 600]
    assert (server.pings(), club.pinged_roles()) == (["Ann", "Ann", "Bob"], [club.role.id])
    await club.go_to(club.starts_at - 640)
    for person in party.people:
        await party.press(person, "My table")
    await club.go_to(club.starts_at - 599)
    assert "Round 1 of 4: Tic Tac Toe" in party.own(server.bob).content


@pytest.mark.parametrize(
    ("taps", "hours_later"), [(moving("Thursday", "4am"), 2), (("Skip next", "Undo skip"), 0)]
)
async def test_a_closed_sign_up_tells_who_had_joined_and_opens_again(
    club, server, taps, hours_later
):
    first = await club.open()
    await server.press(server.bob, first, "Join")
    await club.tap(*taps)
    assert server.pings().count("Bob") == 1
    club.starts_at += hours_later * HOUR
    await club.go_to(max(club.now, club.starts_at - HOUR / 2) + 5)
    (second,) = club.sign_ups
    assert (second.id != first.id, times_in(second.content)) == (True, [club.starts_at])


async def test_nobody_sets_off_a_ping_that_they_could_not_send(club, server):
    herald = server.member("Max", manage_guild=True, mention_everyone=True)
    await club.book(herald, role=server.guild.default_role)
    assert "a role that you can't ping" in (await club.tap(*moving("Thursday", "0:10"))).content
    assert "@everyone" in (await club.tap("Change", "Rounds", "3")).content
    await club.open()
    assert "a role that you can't ping" in (await club.tap("Skip next", "Undo skip")).content
    assert club.sign_ups == []
