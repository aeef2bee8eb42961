"""/schedule: booking a night, its questions, and the list."""

import zoneinfo
from datetime import datetime
from importlib.resources import files
from zoneinfo import ZoneInfo

import pytest

from bot.features.bookings.times import hours, slot
from tests.bot.features.bookings.clubs import HOUR, WEEK, Club, times_in
from tests.simulated import buttons, labels, said

KOLKATA = "Asia/Kolkata (05:30)"
"""simcord's clock starts at midnight, UTC."""


@pytest.fixture
def club(server):
    return Club(server)


def local(text, zone):
    return f"{datetime.fromtimestamp(times_in(text)[0], ZoneInfo(zone)):%A %H:%M}"


async def test_the_answer_shows_the_next_date_and_the_zone_is_remembered(club):
    assert "Which time zone" in said(await club.type(day="friday", time="8pm"))
    answer = said(await club.type(day="friday", time="8pm", timezone="new york"))
    assert local(answer, "America/New_York") == "Friday 20:00"
    assert club.now < times_in(answer)[0] <= club.now + WEEK
    assert club.event_times == times_in(answer)
    await club.server.restart()
    answer = said(await club.type(day="sunday", time="2h30"))
    assert "Sunday 02:30, America/New York · weekly" in answer
    assert "When the clocks jump over 02:30" in answer


async def test_what_cannot_be_read_is_named_and_books_nothing(club):
    assert "both a day and a time" in said(await club.type(day="friday"))
    assert "“teatime” as a time" in said(await club.book(time="teatime"))
    assert "time zone “Qqqq”" in said(await club.book(timezone="Qqqq"))
    assert "No game night is booked" in (await club.list()).content


async def test_a_bare_hour_and_an_ambiguous_zone_are_asked_about(club, server):
    role = server.guild.create_role("Club", mentionable=True)
    options = {"repeat": "once", "role": role, "rounds": 3, "game": "boggle"}
    question = (await club.type(day="friday", time="8", timezone="IST", **options)).response.message
    assert labels(question) == [KOLKATA, "Asia/Jerusalem (02:00)", "Europe/Dublin (00:00)"]
    await server.restart()
    await server.press(club.meg, question, KOLKATA)
    question = server.private(club.meg)[-1]
    assert labels(question) == ["20:00", "08:00"]
    assert server.public() == []
    for _ in range(2):
        await server.press(club.meg, question, "20:00")
    listed = (await club.list()).content
    assert len(times_in(listed)) == 1
    assert local(listed, "Asia/Kolkata") == "Friday 20:00"
    assert f"3 rounds · Boggle · pings <@&{role.id}>" in listed


async def test_the_small_hours_are_asked_about_with_their_days(club, server):
    question = (await club.book(day="sunday", time="1 Uhr nachts")).response.message
    assert labels(question) == ["Monday 01:00", "Sunday 01:00"]
    await server.press(club.meg, question, "Monday 01:00")
    assert local((await club.list()).content, "UTC") == "Monday 01:00"


async def test_the_hosts_own_zone_rules_are_not_used(club, server, tmp_path):
    """Vancouver kept its summer time after 2026, where Los Angeles did not."""
    (stale := tmp_path / "America" / "Vancouver").parent.mkdir()
    stale.write_bytes(files("tzdata.zoneinfo").joinpath("America/Los_Angeles").read_bytes())
    await server.restart(down_for=54 * WEEK)
    zoneinfo.reset_tzpath([tmp_path])
    ZoneInfo.clear_cache()
    try:
        answer = said(await club.type(day="friday", time="8pm", timezone="Vancouver, BC"))
    finally:
        zoneinfo.reset_tzpath()
    assert local(answer, "UTC") == "Saturday 03:00"


async def test_zones_are_suggested_as_they_are_typed(club, server):
    offered = await club.meg.autocomplete(server.channel, "schedule", "timezone", "sao p")
    assert offered[0] == {"name": "São Paulo, Brazil (21:00)", "value": "America/Sao Paulo"}
    assert "Sao Paulo" in said(await club.book(timezone=offered[0]["name"]))


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("", ["20:00 (8 pm)", "19:00 (7 pm)"]),
        ("8", ["20:00 (8 pm)", "08:00 (8 am)", "20:30 (8:30 pm)"]),
        ("10:3", ["22:30 (10:30 pm)", "10:30 (10:30 am)"]),
        ("9PM IST", ["21:00 (9 pm) IST"]),
        ("25時", ["25:00 (1 am)"]),
    ],
)
async def test_times_are_suggested_as_they_are_typed(club, server, typed, first):
    offered = await club.meg.autocomplete(server.channel, "schedule", "time", typed)
    assert [each["name"] for each in offered[: len(first)]] == first
    for each in offered:
        times, zone = hours.with_zone(each["value"])
        assert [*map(hours.written, times)] == [each["name"][:5]]
        assert hours.with_zone(each["name"]) == (times, zone)


@pytest.mark.parametrize(
    ("time", "timezone", "taps", "booked"),
    [
        ("at 8pm", "Barcelona, Spain", [], "Friday 20:00, Europe/Madrid"),
        ("25時", "日本", [], "Saturday 01:00, Asia/Tokyo"),
        ("20-00", "UTC-3:30", [], "Friday 20:00, UTC-3:30"),
        ("9PM IST", None, [KOLKATA], "Friday 21:00, Asia/Kolkata"),
        ("9PM IST", "Dublin", [], "Friday 21:00, Europe/Dublin"),
        ("8pm EST", "Tokyo", ["America/New York (19:00)"], "Friday 20:00, America/New York"),
        ("8", "Portland", ["Portland, Maine (19:00)", "20:00"], "Friday 20:00, America/New York"),
        ("8pm", "Chicgo", ["Chicago, Illinois (18:00)"], "Friday 20:00, America/Chicago"),
        ("8-10pm", "Glasgow", ["20:00"], "Friday 20:00, Europe/London"),
    ],
)
async def test_a_time_and_place_are_booked_or_asked_about(
    club, server, time, timezone, taps, booked
):
    await club.type(day="friday", time=time, **({"timezone": timezone} if timezone else {}))
    for label in taps:
        assert server.public() == []
        await server.press(club.meg, server.private(club.meg)[-1], label)
    assert booked in club.post.content


async def test_a_question_that_an_earlier_release_asked_can_still_be_answered(club, server):
    await server.forge(club.meg, await club.list(), 'book:0:0:[[4,1200,"Europe/Berlin"],2,3,null]')
    assert "Friday 20:00, Europe/Berlin · every two weeks\n-# 3 rounds" in club.post.content


async def test_a_namesake_in_the_servers_own_zone_is_never_passed_over(club):
    await club.type(day="monday", time="8pm", timezone="Toronto")
    question = (await club.type(day="friday", time="8pm", timezone="London")).response.message
    assert labels(question)[:2] == ["London, United Kingdom (00:00)", "London, Ontario (19:00)"]


async def test_anyone_sees_the_list_and_only_managers_change_it(club, server):
    assert "Manage Server or Manage Events" in said(await club.book(server.ann))
    await club.book(server.member("Max", manage_guild=True))
    theirs, managers = await club.list(server.ann), await club.list()
    assert labels(theirs) == ["Remind me"]
    assert labels(managers) == ["Change", "Skip next", "Cancel", "Remind me"]
    paths = (["Cancel"], ["Change"], ["Change", "Rounds"])
    forged = buttons(managers)[:3] + [buttons(await club.tap(*path))[0] for path in paths]
    for button in forged:
        refusal = said(await server.press(server.ann, theirs, button=button))
        assert "Manage Server or Manage Events" in refusal
    assert times_in((await club.list()).content) == [club.starts_at]


@pytest.mark.slow
async def test_another_servers_manager_cannot_touch_a_booking(club, server):
    await club.book()
    elsewhere = server.env.create_guild()
    channel = elsewhere.create_text_channel("games")
    stranger = server.member("Sam", elsewhere, manage_guild=True)
    theirs = (await stranger.slash(channel, "schedule")).response.message
    assert times_in(theirs.content) == []
    skip = buttons(await club.list())[1]
    assert "has ended" in said(await server.press(stranger, theirs, button=skip))


@pytest.mark.slow
async def test_a_server_may_have_five_and_each_has_its_own_page(club, server):
    for days in range(1, 6):
        await club.book(hours_ahead=24 * days)
    assert "can have 5 bookings" in said(await club.book())
    assert "Rounds: 4 → 2" in said(await club.book(hours_ahead=48, rounds=2))
    days = ("Friday", "Saturday", "Sunday", "Monday", "Tuesday")
    assert labels(await club.list()) == [f"{n}. {day} 00:00" for n, day in enumerate(days, 1)]
    assert "The time zone is UTC." in (await club.list()).content
    assert "2 rounds" in (await club.tap("2. Saturday 00:00")).content
    assert len(club.events) == 5
    listed = await club.tap("2. Saturday 00:00", "Cancel", "Yes, cancel it")
    assert (len(club.events), labels(listed)[1]) == (4, "2. Sunday 00:00")
    assert "is booked" in said(await club.book())


async def test_nobody_pings_a_role_through_the_bot_that_they_could_not_ping(club, server):
    staff = server.guild.create_role("Staff")
    for role in (staff, server.guild.default_role):
        assert "so I can't ping it for you" in said(await club.book(role=role))
    herald = server.member("Max", manage_guild=True, mention_everyone=True)
    assert "is booked" in said(await club.book(herald, role=staff))


async def test_it_says_why_it_cannot_work_in_a_dm(club, server):
    assert "a member of this server" in said(await server.ann.user.slash("schedule"))


async def test_a_booking_follows_new_zone_rules_from_the_next_start(club, server, monkeypatch):
    await club.book(hours_ahead=5, timezone="Etc/GMT-1")
    monkeypatch.setattr(slot, "rules_of", lambda _: ZoneInfo("Etc/GMT-2"))
    await server.restart()
    club.starts_at -= HOUR
    assert club.event_times == [club.starts_at]
    assert await club.open()
