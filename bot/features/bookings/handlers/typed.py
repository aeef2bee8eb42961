"""From a time and a place as they were typed to a slot, or to the question that they raise."""

import asyncio
from functools import reduce

from msgspec.structs import replace

from bot.discord_app import custom_ids
from bot.features.bookings.model import ALL_GAMES, Changes, Draft
from bot.features.bookings.screens import questions
from bot.features.bookings.times import hours, places, weighing, zones
from bot.features.bookings.times.slot import Slot
from bot.features.bookings.times.weighing import Reading
from bot.screens.screen import Action, Screen
from bot.tables.refusals import UNKNOWN_BUTTON, Refused
from games.registry import GAMES
from games.wording import _

MOST_NEAR = 4


async def with_slot(
    draft: Draft, weekday: int, time: str, place: str | None, usual: str | None, now: float
) -> Draft | Screen:
    """Add a slot to the draft, or ask. The zone is the `usual` one unless a place was typed."""
    times, beside_time = hours.with_zone(time)
    typed = [each for each in (place, beside_time) if each]
    reading, unknown = await asyncio.to_thread(_read_zone, typed, usual)
    zone = reading.choices[0].zone if reading.choices else "UTC"
    start_of_day = Slot(weekday, 0, zone)
    if not times:
        nearest = map(start_of_day.later, hours.nearest(time) if reading.is_sure else ())
        return questions.no_such_time(draft, time, weekday, list(nearest))
    if not (typed or usual):
        raise Refused(
            _(
                "Which time zone? Add the timezone option and type a big city near you. "
                "I'll remember it for this server."
            )
        )
    draft = draft._replace(
        changes=replace(draft.changes, slot=start_of_day.later(times[0])),
        half_days_in_doubt=(times[-1] - times[0]) // hours.NOON,
    )
    if unknown:
        return questions.no_such_zone(draft, unknown, reading.choices, now)
    if not reading.is_sure:
        return questions.which_zone(draft, ", ".join(typed), reading.choices, now)
    return draft


def changes_in(action: Action) -> Changes:
    """Read back the changes that a button carries."""
    changes: Changes = custom_ids.detail(action, Changes)
    is_real_zone = changes.slot is None or zones.exists(changes.slot.zone)
    if not is_real_zone or changes.game_name not in (None, ALL_GAMES, *GAMES):
        raise Refused(UNKNOWN_BUTTON)
    return changes


def _read_zone(typed: list[str], usual: str | None) -> tuple[Reading, str]:
    """Return what the texts mean together. If one is unknown, return it, with suggestions."""
    readings = {text: places.read(text, usual) for text in typed}
    known = [each for each in readings.values() if each.choices]
    otherwise = weighing.exactly(usual) if usual else Reading()
    reading = reduce(weighing.both, known) if known else otherwise
    for text in typed:
        if not readings[text].choices:
            near = weighing.any_of(places.suggestions(text)).choices[:MOST_NEAR]
            return weighing.any_of((*near, *reading.choices)), text
    return reading, ""
