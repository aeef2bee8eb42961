"""A booked night opens, runs and ends with nobody to host it."""

import pytest

from tests.bot.features.bookings.clubs import HOUR, WEEK, Club, times_in
from tests.bot.features.nights.parties import Party
from tests.simulated import labels, said


@pytest.fixture
def club(server):
    return Club(server)


async def test_a_night_runs_by_itself_and_pings_once(club, server):
    role = server.guild.create_role("Club", mentionable=True)
    card = (await club.book(role=role, rounds=2, game="tictactoe")).response.message
    for person in (server.ann, server.ann, server.cat):
        await server.press(person, card, "Remind me")
    await club.press(server.cat, "Stop pings")
    for person in (server.ann, server.bob):
        await person.subscribe_event(club.events[0].id)
    await club.go_to(club.starts_at - HOUR / 2 - 1)
    assert club.sign_ups == []

    assert times_in((await club.open()).content) == [club.starts_at]
    await server.restart()
    await club.guild.get_channel(server.channel.id).delete_messages(club.sign_ups)
    await server.wait(20)
    assert len(club.sign_ups) == 1
    assert (server.pings(), club.pinged_roles()) == (["Ann", "Bob"], [role.id])

    await club.go_to(club.starts_at - 40)
    party = Party(server, server.ann, server.bob)
    await party.press(server.ann, "Join")
    assert "Manage Events" in said(await party.press(server.ann, "Start"))
    await party.press(server.bob, "Join")
    await club.go_to(club.starts_at + 1)
    await party.finish()
    assert "🏆" in party.board.content
    assert club.event_times == [club.starts_at + WEEK]


async def test_a_sign_up_whose_loss_a_crash_hid_comes_back_with_the_command(club, server):
    await club.book()
    lost = await club.open()
    await club.guild.get_channel(server.channel.id).delete_messages([lost])
    await server.restart(down_for=60)

    await server.start(server.ann, "gamenight")
    await server.wait(20)
    (found,) = club.sign_ups
    assert times_in(found.content) == [club.starts_at]


@pytest.mark.slow
async def test_a_manager_can_act_as_its_host(club, server):
    await club.book(repeat="once")
    party = Party(server, server.ann, server.bob)
    await club.open()
    for person in party.people:
        await party.press(person, "Join")
    await party.press(club.meg, "Start")
    await server.wait(3)
    assert "Enter words" in labels(party.own(server.ann))
    question = (await party.press(club.meg, "End night")).response.message
    await server.press(club.meg, question, "Yes, end the night")
    assert "Play again" in labels(party.board)
    assert "No game night is booked" in (await club.list()).content


async def test_it_leaves_the_channel_free_and_waits_for_a_casual_night(club, server):
    await club.book(hours_ahead=0.6)
    party = await Party(server).sign_up()
    await club.go_to(club.starts_at - 10 * 60)
    assert [each.id for each in club.sign_ups] == [party.board.id]
    assert "waiting for another night" in (await club.list()).content
    question = (await party.press(server.ann, "End night")).response.message
    await server.press(server.ann, question, "Yes, end the night")
    await server.wait(15)
    (booked,) = club.sign_ups
    assert times_in(booked.content) == [club.starts_at]


@pytest.mark.slow
async def test_skipping_closes_a_sign_up_that_is_open(club):
    await club.book(hours_ahead=0.2)
    assert club.sign_ups
    await club.press(club.meg, "Skip next")
    assert (club.sign_ups, club.event_times) == ([], [club.starts_at + WEEK])


@pytest.mark.slow
async def test_it_stops_after_four_in_a_row_that_nobody_came_to(club, server):
    await club.book()
    for week in range(6):
        sign_up = await club.open(week)
        if week == 1:
            await server.press(server.ann, sign_up, "Join")
        assert "Nobody came" not in server.public()[-2].content
        await club.go_to(club.starts_at + week * WEEK + HOUR / 2 + 3)
    assert "Nobody came to the last 4" in server.public()[-1].content
    assert "Nobody came to the last 4" in (await club.list()).content
    assert (await club.open(6), club.event_times) == (None, [])
    await club.open(8)
    assert "Nobody came" not in (await club.list()).content


async def test_nights_lost_to_downtime_are_owned_up_to_once_and_ping_nobody(club, server):
    await server.press(server.ann, (await club.book()).response.message, "Remind me")
    await server.restart(down_for=2 * WEEK + 3 * HOUR)
    await server.restart()
    (apology,) = server.public()[1:]
    assert "I was offline" in apology.content
    assert times_in(apology.content) == [club.starts_at + 3 * WEEK, club.starts_at]
    assert (server.pings(), club.event_times) == ([], [club.starts_at + 3 * WEEK])


@pytest.mark.slow
async def test_a_sign_up_that_is_a_little_late_leaves_time_to_join(club, server):
    await club.book()
    await server.restart(down_for=club.starts_at + 600 - club.now)
    assert times_in(club.sign_ups[0].content) == [pytest.approx(club.now + 300, abs=2)]


@pytest.mark.slow
async def test_deleting_my_data_ends_my_reminders(club, server):
    card = (await club.book()).response.message
    await server.press(server.ann, card, "Remind me")
    await club.open()
    await server.ask_to_delete(server.ann)
    question = server.private(server.ann)[-1]
    await server.press(server.ann, question, labels(question)[0])
    assert str(server.ann.id) not in club.sign_ups[0].content
    assert labels(await club.list(server.ann)) == ["Remind me"]


async def test_a_night_with_starts_in_leaves_the_channel_free_and_waits_its_turn(club, server):
    starts_at, party = club.now + HOUR, Party(server, server.ann, server.bob)
    await party.sign_up(starts_in=60)
    later = party.board
    await server.start(server.cat, "gamenight", starts_in=90)
    assert len(club.sign_ups) == 1

    await club.go_to(starts_at - 20 * 60)
    casual = (await server.start(server.cat, "gamenight")).response.message
    assert len(club.sign_ups) == 2
    assert "Another night is running" in said(await server.press(server.ann, later, "Start"))
    await club.go_to(starts_at + 60)
    assert "once the night that's running here has ended" in club.sign_ups[0].content
    assert server.pings() == []

    await server.press(server.cat, casual, "Leave")
    await server.wait(11)
    assert server.pings() == ["Ann", "Bob"]
    assert "already has a game night" in said(await server.start(server.cat, "gamenight"))
