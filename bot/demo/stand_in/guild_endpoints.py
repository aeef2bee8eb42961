"""The endpoints of a server's members, roles and scheduled events. They take the bot token."""

from bot.demo.stand_in.accounts import Account
from bot.demo.stand_in.community import Community
from bot.demo.stand_in.events import Event
from bot.demo.stand_in.guilds import Guild
from bot.demo.stand_in.permissions import Permission
from bot.demo.stand_in.refusals import Code, Refusal
from bot.demo.stand_in.roles import Role
from bot.demo.stand_in.routes import Json, Routes
from bot.demo.stand_in.world import World

routes = Routes()
_MEMBER = "/guilds/{guild_id}/members/{user_id}"
_EVENTS = "/guilds/{guild_id}/scheduled-events"
_EVENT = _EVENTS + "/{guild_scheduled_event_id}"
_USERS_A_PAGE = 100


@routes.on("GET", _MEMBER)
def get_member(discord: World, _: object, guild_id: str, user_id: str) -> Json:
    guild = _guild(discord, guild_id)
    return guild.member_payload(_member(guild, user_id))


@routes.on("PUT", _MEMBER + "/roles/{role_id}")
def give_role(discord: World, _: object, guild_id: str, user_id: str, role_id: str) -> None:
    guild = _guild(discord, guild_id)
    _role_to_hand_out(guild, role_id).members.add(_member(guild, user_id))


@routes.on("DELETE", _MEMBER + "/roles/{role_id}")
def take_role(discord: World, _: object, guild_id: str, user_id: str, role_id: str) -> None:
    guild = _guild(discord, guild_id)
    _role_to_hand_out(guild, role_id).members.discard(_member(guild, user_id))


@routes.on("POST", "/guilds/{guild_id}/roles")
def create_role(discord: World, body: Json, guild_id: str) -> Json:
    """Unless it says otherwise, a new role has everyone's permissions."""
    guild = _guild(discord, guild_id)
    _require_role_manager(guild)
    permissions = int(body.get("permissions", guild.everyone.permissions))
    return guild.role(body["name"], permissions=permissions).payload()


@routes.on("GET", _EVENTS)
def list_events(discord: World, _: object, guild_id: str) -> list[Json]:
    return [event.payload() for event in _guild(discord, guild_id).events]


@routes.on("POST", _EVENTS)
def create_event(discord: World, body: Json, guild_id: str) -> Json:
    guild = _guild(discord, guild_id)
    _require(guild, Permission.CREATE_EVENTS)
    return guild.event(discord.me, body).payload()


@routes.on("GET", _EVENT)
def get_event(discord: World, _: object, **address: str) -> Json:
    return _event(discord, **address).payload()


@routes.on("PATCH", _EVENT)
def edit_event(discord: World, body: Json, **address: str) -> Json:
    event = _event_to_change(discord, **address)
    event.edit(body)
    return event.payload()


@routes.on("DELETE", _EVENT)
def delete_event(discord: World, _: object, **address: str) -> None:
    _event_to_change(discord, **address).delete()


@routes.on("GET", _EVENT + "/users")
def list_interested(discord: World, query: Json, **address: str) -> list[Json]:
    """Users come in rising order of id, whichever way the pages are turned."""
    event = _event(discord, **address)
    users = sorted(event.interested, key=lambda user: user.id)
    limit = int(query.get("limit", _USERS_A_PAGE))
    if not 1 <= limit <= _USERS_A_PAGE:
        raise Refusal(400, Code.INVALID_BODY, violation=f"a page of {limit} users")
    if "before" in query:
        page = [user for user in users if user.id < int(query["before"])][-limit:]
    else:
        page = [user for user in users if user.id > int(query.get("after", 0))][:limit]
    return [{"guild_scheduled_event_id": str(event.id), "user": user.payload()} for user in page]


def _guild(discord: World, guild_id: str) -> Guild:
    return discord.joined_guild(guild_id, Refusal(403, Code.MISSING_ACCESS))


def _require(guild: Community, any_of: Permission) -> None:
    if not guild.permissions_of(guild.discord.me) & (any_of | Permission.ADMINISTRATOR):
        raise Refusal(403, Code.MISSING_PERMISSIONS)


def _member(guild: Guild, user_id: str) -> Account:
    user = guild.discord.users.get(int(user_id))
    if user is None or user in guild.left:
        raise Refusal(404, Code.UNKNOWN_MEMBER)
    return user


def _require_role_manager(guild: Guild) -> None:
    _require(guild, Permission.MANAGE_ROLES)
    if guild.demands_two_factor:
        raise Refusal(403, Code.TWO_FACTOR_REQUIRED)


def _role_to_hand_out(guild: Guild, role_id: str) -> Role:
    _require_role_manager(guild)
    role = guild.roles.get(int(role_id))
    if role is None or role is guild.everyone:
        raise Refusal(404, Code.UNKNOWN_ROLE)
    if role.managed or role.rank >= max(each.rank for each in guild.roles_of(guild.discord.me)):
        raise Refusal(403, Code.MISSING_PERMISSIONS)
    return role


def _event(discord: World, guild_id: str, guild_scheduled_event_id: str) -> Event:
    for event in _guild(discord, guild_id).all_events:
        if event.id == int(guild_scheduled_event_id) and not event.deleted:
            return event
    raise Refusal(404, Code.UNKNOWN_EVENT)


def _event_to_change(discord: World, **address: str) -> Event:
    event = _event(discord, **address)
    own = Permission.CREATE_EVENTS if event.creator is discord.me else 0
    _require(event.guild, Permission.MANAGE_EVENTS | own)
    return event
