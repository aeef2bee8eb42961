"""The loopback Discord keeps Discord's rules for roles and scheduled events."""

from datetime import UTC, datetime

import pytest

from tests.loopback import Permission


@pytest.fixture
def guild(channel):
    return channel.guild


def event(server, starts_in=3600, lasts=3600, **changes):
    def at(seconds):
        return datetime.fromtimestamp(server.clock.now() + seconds, UTC).isoformat()

    return {
        "name": "Game night",
        "entity_type": 3,
        "privacy_level": 2,
        "entity_metadata": {"location": "#games"},
        "scheduled_start_time": at(starts_in),
        "scheduled_end_time": at(starts_in + lasts),
    } | changes


async def outcome(request):
    """Return the error's code, or None."""
    status, body = await request
    return body["code"] if status >= 400 else None


async def test_a_role_is_pinged_if_it_may_be_mentioned_and_is_let_through(channel, guild, call):
    club, staff = guild.role("Club", mentionable=True), guild.role("Staff")

    async def pinged(**allowed):
        body = {"content": f"{club.mention} {staff.mention} @everyone", "allowed_mentions": allowed}
        await call("POST", f"/channels/{channel.id}/messages", body)
        return channel.messages[-1].pinged_roles

    assert await pinged() == []
    assert await pinged(roles=[club.id, staff.id], parse=["everyone"]) == [club]
    channel.allow(Permission.MENTION_EVERYONE)
    assert await pinged(roles=[staff.id]) == [staff]
    assert await pinged(parse=["everyone"]) == [guild.everyone]


async def test_giving_a_role_takes_manage_roles_and_a_higher_role(guild, ann, call):
    low, high = guild.role("Low"), guild.role("High", position=11)
    boosters = guild.role("Boosters", managed=True)

    def change(method, role):
        return outcome(call(method, f"/guilds/{guild.id}/members/{ann.id}/roles/{role.id}"))

    assert await change("PUT", low) == 50013
    guild.bot_role.update(permissions=Permission.MANAGE_ROLES)
    assert [await change("PUT", role) for role in (low, high, boosters)] == [None, 50013, 50013]
    assert guild.roles_of(ann) == [low]
    assert await change("DELETE", low) is None
    assert guild.roles_of(ann) == []
    guild.left.add(ann)
    assert await change("PUT", low) == 10007
    low.delete()
    assert await change("PUT", low) == 10011


async def test_an_event_takes_create_events_and_every_field(server, guild, call):
    def create(body):
        return outcome(call("POST", f"/guilds/{guild.id}/scheduled-events", body))

    assert await create(event(server, starts_in=-5)) == 50035
    assert await create(event(server, lasts=-5)) == 50035
    assert await create(event(server, name="x" * 101)) == 50035
    assert await create(event(server, privacy_level=None)) == 50035
    guild.bot_role.update(permissions=Permission.MANAGE_EVENTS)
    assert await create(event(server)) == 50013
    guild.bot_role.update(permissions=Permission.CREATE_EVENTS)
    assert await create(event(server)) is None
    guild.all_events *= 100
    assert await create(event(server)) == 30038


async def test_an_event_starts_and_ends_by_itself_and_is_then_final(server, guild, call):
    _, made = await call("POST", f"/guilds/{guild.id}/scheduled-events", event(server))
    path = f"/guilds/{guild.id}/scheduled-events/{made['id']}"
    server.skip(3601)
    assert (await call("GET", path))[1]["status"] == 2
    assert await outcome(call("PATCH", path, {"status": 4})) == 50035
    server.skip(3600)
    assert guild.events == []
    assert await outcome(call("PATCH", path, {"name": "Again"})) == 180000
    assert [await outcome(call("DELETE", path)) for _ in range(2)] == [None, 10070]


async def test_the_interested_come_a_hundred_at_a_time(server, guild, call):
    _, made = await call("POST", f"/guilds/{guild.id}/scheduled-events", event(server))
    guild.events[0].interested = {server.user(str(number)) for number in range(130)}
    path = f"/guilds/{guild.id}/scheduled-events/{made['id']}/users"
    _, first = await call("GET", path)
    _, rest = await call("GET", f"{path}?after={first[-1]['user']['id']}")
    assert (len(first), len(rest)) == (100, 30)
