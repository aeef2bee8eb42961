"""Nights and daily attempts put straight on record, for tests of what follows from them."""

from itertools import count

from bot.features.daily.model import CONTEST as DAILY
from bot.features.daily.queries import attempts as daily
from bot.features.nights.queries import champion_roles, night_results
from bot.features.nights.queries.night_results import CONTEST as NIGHTS
from bot.features.nights.queries.night_results import NightResult
from bot.features.records.queries import month_posts
from bot.tables.steps.deadlines import DAY

_ids = count(1)


def night(connection, guild_id, channel_id, at, *people, titles=1):
    """They finish in the order given, and the first so many share the title."""
    night_id = next(_ids)
    places = [1 if place <= titles else place for place in range(1, len(people) + 1)]
    results = [
        NightResult(
            user_id=person.id,
            night_id=night_id,
            guild_id=guild_id,
            name=person.name,
            points=40 - 10 * place,
            champion=place <= titles,
            finished_at=at,
            place=place,
            players=len(people),
        )
        for person, place in zip(people, places, strict=True)
    ]
    night_results.add(connection, results)
    month_posts.expect(connection, NIGHTS, guild_id, channel_id, int(at // DAY))
    champion_roles.expect(connection, guild_id, channel_id=channel_id)


def attempt(connection, guild_id, channel_id, at, person, score):
    day = int(at // DAY)
    daily.begin(connection, person.id, day, guild_id, next(_ids), person.name)
    daily.finish(connection, person.id, day, score)
    month_posts.expect(connection, DAILY, guild_id, channel_id, day)
