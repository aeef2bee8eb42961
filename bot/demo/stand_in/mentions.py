"""Who is named in a message, and which of them its `allowed_mentions` let be pinged."""

import re
from collections.abc import Mapping

from bot.demo.stand_in.accounts import Account
from bot.demo.stand_in.community import Community
from bot.demo.stand_in.permissions import Permission
from bot.demo.stand_in.roles import Role
from bot.demo.stand_in.routes import Json


def user_ids(content: str) -> list[int]:
    return [int(digits) for digits in re.findall(r"<@!?(\d+)>", content)]


def role_ids(content: str) -> list[str]:
    return re.findall(r"<@&(\d+)>", content)


def pinged_users(users: Mapping[int, Account], content: str, allowed: Json | None) -> list[Account]:
    return [
        users[user_id]
        for user_id in user_ids(content)
        if user_id in users and _is_let_through("users", user_id, allowed)
    ]


def pinged_roles(
    guild: Community, held: Permission, content: str, allowed: Json | None
) -> list[Role]:
    """A sender without Mention Everyone reaches only the roles that anyone may mention."""
    reaches_all = Permission.MENTION_EVERYONE in held
    named = (guild.roles.get(int(digits)) for digits in role_ids(content))
    roles = [
        role
        for role in named
        if role and role is not guild.everyone and (role.mentionable or reaches_all)
        if _is_let_through("roles", role.id, allowed)
    ]
    if reaches_all and "@everyone" in content and _is_let_through("everyone", guild.id, allowed):
        roles.append(guild.everyone)
    return roles


def _is_let_through(kind: str, mentioned_id: int, allowed: Json | None) -> bool:
    if allowed is None or kind in (allowed.get("parse") or ()):
        return True
    return mentioned_id in map(int, allowed.get(kind) or ())
