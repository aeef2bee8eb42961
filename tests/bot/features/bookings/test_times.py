"""Hours and zones as people type them, and dates across changes of the clocks."""

from datetime import UTC, date, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.features.bookings.times import hours, zones
from bot.features.bookings.times.slot import Oddity, Slot

TIMES = {
    "20:00": "20:00|20|2000|20.00|8pm|8 PM|8 p.m.|8p|20h|20 h|20 Uhr|20:00 Uhr|20時|午後8時|晚上8点"
    "|8 вечера|8 de la noche|8h du soir|8 da noite|２０：００| 20 : 00 |20:00pm",
    "20:30": "20h30|20 h 30|8:30pm|830pm|8.30 pm|20時30分|20時半|晚上8点半|20h30min",
    "08:00": "08|08:00|0800|8am|8h|8 утра|午前8時",
    "11:30": "11h30|1130|11:30am|11:30 дня",
    "12:00": "noon|12pm|12:00|midi|12 de la tarde|12 дня|下午12点|午後0時",
    "17:00": "5 Uhr abends|5 вечера|5h du soir",
    "23:00": "11 Uhr nachts|11 ночи|夜11時|23 Uhr abends",
    "00:30": "0:30|00:30|12:30am|午前0時半|凌晨12点半",
    "24:00": "midnight|24:00|24h|minuit|12 Uhr abends|12 Uhr nachts|0 Uhr abends|12 de la noche"
    "|12h du soir|12 da noite|12 вечера|12 ночи|夜12時|夜0時|晚上12点|晚上0点",
    # Hours past 24 are the next day's.
    "01:00 25:00": "1 Uhr nachts|1 Uhr abends|1 de la noche|1 da noite|1 ночи|夜1時|晚上1点",
    "00:30 24:30": "12:30 de la noche|夜0時半",
    "16:00 28:00": "4 de la noche|夜4時",
    "00:00 12:00": "12 de la mañana|午前12時",
    "08:00 20:00": "8|8:00|8時|8 o'clock|8 Uhr",
    "10:00 22:00": "10:00",
    "11:30 23:30": "11:30|11.30|11時半",
    "11:00 23:00": "11",
    "12:00 24:00": "12|午後12時",
    "": "|eight|25:00|24:01|20:60|20:5|13am|8pm CET|-8|20:00:00|٨|" + "8" * 99,
}
ZONES = {
    "Europe/Berlin": "Europe/Berlin|europe/berlin|Berlin| BERLIN |CET|München|Germany"
    "|Europe/Berlin (21:15)",
    "America/New_York": "New York|new_york|America/New York|EST|EDT|Boston",
    "America/Sao_Paulo": "São Paulo|sao paulo|Brasília",
    "America/Argentina/Buenos_Aires": "Buenos Aires",
    "America/St_Johns America/Antigua": "St. Johns",
    "America/Argentina/San_Juan America/Puerto_Rico": "San Juan",
    "America/Puerto_Rico": "San Juan (Puerto Rico)|San Juan, Puerto Rico",
    "America/Argentina/San_Juan": "San Juan, Argentina",
    "Asia/Tbilisi America/New_York": "Georgia",
    "Pacific/Apia": "Samoa (western)",
    "America/Port-au-Prince": "Port-au-Prince",
    "Asia/Tokyo": "Tokyo|Japan|東京|JST",
    "Europe/Moscow": "Москва",
    "UTC": "utc",
    "Etc/GMT-2": "UTC+2|gmt +02:00|+2",
    "Etc/GMT+5": "UTC-5|UTC−5",
    "America/Chicago America/Mexico_City Asia/Shanghai": "CST",
    "Europe/Dublin Asia/Jerusalem Asia/Kolkata": "IST",
    "UTC Europe/London": "GMT",
    "": "|Atlantis|Europe|UTC+15|UTC+5:30|../etc/passwd|localtime|Factory|North"
    "|Paris (Texas)|London, Ontario|Berlin (UTC+5)",
}


def cases(table):
    return [(typed, meant.split()) for meant, ways in table.items() for typed in ways.split("|")]


def test_times_are_read_as_people_type_them():
    read = [(typed, list(map(hours.written, hours.readings(typed)))) for typed, _ in cases(TIMES)]
    assert read == cases(TIMES)


def test_zones_are_read_as_people_type_them():
    assert [(typed, list(zones.meanings(typed))) for typed, _ in cases(ZONES)] == cases(ZONES)


def test_every_zone_that_is_offered_exists_and_is_read_back():
    offered = {zone for each in "abcdefghijklmnopqrstuvwxyz" for zone in zones.suggestions(each)}
    assert len(offered) > 400
    for zone in offered:
        assert zones.meanings(zones.written(zone)) == (zones.rules_of(zone).key,)


@pytest.mark.parametrize(
    ("typed", "first"),
    [("ber", "Europe/Berlin"), ("york", "America/New_York"), ("mumb", "Asia/Kolkata")],
)
def test_the_likeliest_zone_is_suggested_first(typed, first):
    assert zones.suggestions(typed)[0] == first


def in_utc(slot, day):
    moment = slot.moment(date.fromisoformat(day).toordinal())
    return f"{datetime.fromtimestamp(moment, UTC):%d %H:%M}"


def test_a_night_keeps_its_local_hour_when_the_clocks_change():
    friday = Slot(4, 20 * 60, "Europe/Berlin")
    assert [in_utc(friday, day) for day in ("2027-03-26", "2027-04-02")] == ["26 19:00", "02 18:00"]


def test_a_skipped_hour_comes_an_hour_later_and_a_repeated_one_the_first_time():
    sunday = Slot(6, 150, "Europe/Berlin")
    days = ("2027-03-21", "2027-03-28", "2027-10-31")
    assert [in_utc(sunday, day) for day in days] == ["21 01:30", "28 01:30", "31 00:30"]
    oddities = [sunday.oddity(date.fromisoformat(day).toordinal()) for day in days]
    assert oddities == [None, Oddity.SKIPPED, Oddity.REPEATED]


def test_midnight_ends_its_day():
    assert in_utc(Slot(4, hours.MIDNIGHT, "UTC"), "2027-03-26") == "27 00:00"


@settings(max_examples=50, derandomize=True, deadline=None)
@given(
    st.builds(
        Slot,
        st.integers(0, 6),
        st.integers(0, hours.MIDNIGHT),
        st.sampled_from(["Pacific/Kiritimati", "America/Santiago", "Australia/Lord_Howe"]),
    ),
    st.integers(1_800_000_000, 1_900_000_000),
)
def test_the_first_night_is_the_soonest_still_to_come(slot, now):
    day = slot.first_day(now)
    assert date.fromordinal(day).weekday() == slot.weekday
    assert slot.moment(day - 7) <= now < slot.moment(day)
