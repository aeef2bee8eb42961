"""Hours and zones as people type them, and dates across changes of the clocks."""

from datetime import UTC, date, datetime
from zipfile import ZipFile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.features.bookings.times import hours, places, zones
from bot.features.bookings.times.gazetteer import ARCHIVE
from bot.features.bookings.times.slot import Oddity, Slot
from bot.features.bookings.times.weighing import exactly

TIMES = {
    "20:00": "20:00|20|2000|20.00|8pm|8 PM|8 p.m.|8p|20h|20 h|20 Uhr|20:00 Uhr|20時|午後8時|晚上8点"
    "|8 вечера|8 de la noche|8h du soir|8 da noite|２０：００| 20 : 00 |20:00pm"
    "|at 8pm|around 8 pm sharp|eight pm|8 in the evening|8 tonight|20-00|20 00|20:00:00|um 20 Uhr"
    "|abends um acht|a las 8 de la noche|à 20h|às 20h|в 8 вечера|20時から|二十時|夜の8時|晚上八點",
    "20:30": "20h30|20 h 30|8:30pm|830pm|8.30 pm|20時30分|20時半|晚上8点半|20h30min"
    "|20-30|20 Uhr 30|halb 9 abends|8 y media de la tarde|20 heures 30|20 ч 30 мин|晚上八点半",
    "20:45": "quarter to 9 pm|晚上8点三刻",
    "25:00": "25時|深夜25時",
    "29:30": "29時半",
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
    "": "|25:00|30時|24:01|20:60|20:5|13am|8pm CET|LA 8pm|-8|8-10pm|20-22|2 0|٨|" + "8" * 99,
}
WITH_ZONES = {
    "9PM IST": "IST",
    "at 9 p.m., London, UK": "London, UK",
    "9pmEST": "EST",
    "21:00 UTC-3:30": "UTC-3:30",
    "21:00+02:00": "+02:00",
    "21h Amsterdam": "Amsterdam",
    "21:00 hora central": "hora central",
    "в 21:00 по Москве": "по Москве",
    "LA 9pm": "LA",
    "日本時間21時": "日本時間",
    "北京时间晚上9点": "北京时间",
}
SURE = {
    "Europe/Berlin": "Europe/Berlin|europe/berlin|Berlin| BERLIN |CET|MEZ|München|Múnich|Bayern"
    "|Europe/Berlin (21:15)|Berlin (UTC+1)|Central European Time|Mitteleuropäische Sommerzeit"
    "|Germany|Alemania|Allemagne|Alemanha|Deutschland|Германия|ドイツ|德国",
    "Europe/Madrid": "Barcelona, Spain|Barcelona España|Spain/Barcelona|hora de Madrid|Cataluña",
    "Europe/London": "London|London, UK|Londres|Glasgow|Wales|UK time|British Summer Time",
    "Europe/Moscow": "Москва|мск|по московскому времени|Санкт-Петербург|Татарстан",
    "Europe/Kyiv": "Ukraine|Kiew",
    "America/New_York": "New York|new_york|America/New York|EST|EDT|Eastern|NYC|Nueva York|Ohio"
    "|Portland, Maine|Eastern Time (US & Canada)|(GMT-05:00) Eastern Time|Washington DC",
    "America/Chicago": "San Antonio|Texas|Paris (Texas)|Springfield, IL, USA|Central Time",
    "America/Los_Angeles": "Pacific Time|PST|hora del Pacífico|Portland OR|Portland PST"
    "|Kalifornien",
    "America/Toronto": "London, Ontario|Québec",
    "America/Sao_Paulo": "São Paulo|sao paulo|Brasília|Horário de Brasília|Minas Gerais",
    "America/Argentina/Buenos_Aires": "Buenos Aires|Argentina",
    "America/Puerto_Rico": "San Juan (Puerto Rico)|San Juan, Puerto Rico",
    "America/Argentina/San_Juan": "San Juan, Argentina",
    "Pacific/Apia": "Samoa (western)",
    "America/Port-au-Prince": "Port-au-Prince",
    "Asia/Tokyo": "Tokyo|Japan|東京|東京都|札幌|日本時間|JST",
    "Asia/Shanghai": "中国|北京时间|成都|广东|Asia/Beijing",
    "UTC": "utc|UTC+0",
    "Etc/GMT-2": "UTC+2|gmt +02:00|+2|Etc/GMT-2",
    "Etc/GMT+5": "UTC-5|UTC−5|Etc/GMT+5",
    "UTC+5:30": "UTC+5:30|GMT+0530|+5.5",
    "UTC-3:30": "UTC-3:30",
}
ASKED = {
    "America/Los_Angeles America/New_York America/Chicago": "Portland",
    "Europe/Madrid America/Caracas": "Barcelona",
    "Europe/Moscow America/New_York": "St Petersburg",
    "America/New_York Asia/Tbilisi": "Georgia",
    "Asia/Shanghai America/Mexico_City America/Chicago": "CST",
    "America/Mexico_City America/Chicago": "hora central",
    "America/Denver America/Phoenix": "MST|Mountain Standard Time",
    "Asia/Kolkata Asia/Jerusalem Europe/Dublin": "IST",
    "Europe/London UTC": "GMT",
    "America/Sao_Paulo America/Manaus America/Rio_Branco America/Noronha": "Brazil|Бразилия",
    # A small town may have a namesake that is too small to be listed.
    "Africa/Johannesburg": "Atlantis",
    "": "|Europe|UTC+15|UTC+5:20|../etc/passwd|localtime|Factory|Berlin (UTC+5)|Glasgow, Japan"
    "|(((|a b c d e f g h i j k",
}


def cases(table):
    return [(typed, meant.split()) for meant, ways in table.items() for typed in ways.split("|")]


def test_times_are_read_as_people_type_them():
    read = [(typed, list(map(hours.written, hours.readings(typed)))) for typed, _ in cases(TIMES)]
    assert read == cases(TIMES)


def test_a_zone_beside_a_time_is_told_from_it():
    assert {typed: hours.with_zone(typed) for typed in WITH_ZONES} == {
        typed: ((21 * 60,), zone) for typed, zone in WITH_ZONES.items()
    }
    assert [hours.with_zone(span).times for span in ("8pm-10", "20:00-22:00")] == [(), ()]


@pytest.mark.parametrize(("table", "is_sure"), [(SURE, True), (ASKED, False)])
def test_places_are_read_as_people_type_them(table, is_sure):
    readings = {typed: places.read(typed) for typed, _ in cases(table)}
    meant = [(typed, [each.zone for each in it.choices]) for typed, it in readings.items()]
    assert meant == cases(table)
    assert [typed for typed, it in readings.items() if it.is_sure != is_sure] == []


def test_every_zone_is_read_back_as_it_is_written():
    every = [zone for zone in zones.listed() if not zone.startswith("Etc/") or "+5" in zone]
    assert [it for it in every if places.read(zones.written(it)) != exactly(it)] == []


def test_the_index_has_only_zones_that_exist():
    with ZipFile(ARCHIVE) as archive:
        lines = [line for name in archive.namelist() for line in archive.read(name).splitlines()]
    listed = {line.split(b"\t")[-2].decode() for line in lines}
    assert len(listed) > 400
    assert listed - set(zones.listed()) == set()


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("berli", "Europe/Berlin"),
        ("new y", "America/New_York"),
        ("mumb", "Asia/Kolkata"),
        ("europe/lis", "Europe/Lisbon"),
        ("Екатер", "Asia/Yekaterinburg"),
        ("Los Angelos", "America/Los_Angeles"),
        ("Barcelna, Venezuela", "America/Caracas"),
        ("Smallville, Germany", "Europe/Berlin"),
    ],
)
def test_the_likeliest_zone_is_suggested_first(typed, first):
    assert places.suggestions(typed)[0].zone == first


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.text(max_size=60) | st.text("0123456789 :-+.hapm時点十八(/,", max_size=12))
def test_any_text_is_read_or_has_suggestions_that_can_be_booked(typed):
    times = (*hours.with_zone(typed).times, *hours.nearest(typed))
    assert all(hours.readings(hours.unmistakable(time)) == (time,) for time in times)
    choices = (*places.read(typed).choices, *places.suggestions(typed)[:25])
    assert all(zones.exists(each.zone) for each in choices)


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
