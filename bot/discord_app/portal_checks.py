"""Each of the portal's switches: whether it is right, and if not, how to set it."""

from math import ceil
from typing import Literal, NamedTuple

from bot.config import PORTAL
from bot.discord_app import portal
from bot.discord_app.portal import Application

STARTS_KEPT = 50
"""The bot stops this far short of the day's limit, as Docker restarts a failing bot for ever."""
CLOCK_TOLERANCE = 3
"""Seconds. Discord gives its time to the second, and the answer takes a while to arrive."""


class Finding(NamedTuple):
    verdict: Literal["ok", "warn", "FAIL", "skip"]
    topic: str
    text: str

    @property
    def is_a_fault(self) -> bool:
        return self.verdict in ("warn", "FAIL")


def findings(application: Application, guild_id: int | None) -> list[Finding]:
    return [
        starts(application),
        _intent(application),
        _servers(application, guild_id),
        _user_installs(application, guild_id),
        *switches(application),
    ]


def switches(application: Application) -> list[Finding]:
    """Return the findings whose faults are also printed at every start."""
    checks = (_endpoint, _invites, _add_app, _privacy, _clock)
    return [check(application) for check in checks]


def starts(application: Application) -> Finding:
    left, total = application.starts.remaining, application.starts.total
    if left > STARTS_KEPT:
        return Finding("ok", "Starts", f"{left:,} of today's {total:,} connections are left.")
    return Finding(
        "FAIL",
        "Starts",
        f"Only {left} of today's {total:,} connections are left, and Discord resets a token that "
        "uses them all.\nSomething keeps restarting the bot: look in its log for why. "
        f"It can start again in {ceil(application.starts.reset_after / 60_000)} minutes.",
    )


def _intent(application: Application) -> Finding:
    if application.reads_chat:
        return Finding(
            "ok", "Intent", "Message Content is on: Boggle reads replies and plain chat."
        )
    return Finding(
        "ok",
        "Intent",
        "Message Content is off: Boggle reads replies to its grid.\n"
        f"For plain chat too, turn on Message Content Intent at {_page(application, 'bot')}",
    )


def _servers(application: Application, guild_id: int | None) -> Finding:
    where = f"server {guild_id} (DISCORD_GUILD_ID)" if guild_id else "a server"
    if application.in_a_server:
        return Finding("ok", "Servers", f"The bot is in {where}.")
    fix = "Correct that id, or invite it" if guild_id else "Invite it"
    link = portal.invite_link(application.id)
    return Finding("FAIL", "Servers", f"The bot is not in {where}. {fix}:\n{link}")


def _endpoint(application: Application) -> Finding:
    if not application.interactions_endpoint_url:
        return Finding("ok", "Endpoint", "No Interactions Endpoint URL is in the way.")
    return Finding(
        "FAIL",
        "Endpoint",
        "An Interactions Endpoint URL is set, so commands and clicks go there, not to the bot.\n"
        f"Clear it and save, at {_page(application, 'information')}",
    )


def _invites(application: Application) -> Finding:
    faults = []
    if application.requires_code_grant:
        faults.append(
            "Requires OAuth2 Code Grant is on, so no invite link can add the bot.\n"
            f"Turn it off and save, at {_page(application, 'bot')}"
        )
    if not application.allows_server_installs:
        faults.append(
            "Guild Install is off, so no server can add the bot.\n"
            f"Tick it and save, at {_page(application, 'installation')}"
        )
    if faults:
        return Finding("FAIL", "Invites", "\n".join(faults))
    return Finding("ok", "Invites", "Servers may add the bot, and no code grant is required.")


def _add_app(application: Application) -> Finding:
    if (asked := application.add_app) is None:
        return Finding("ok", "Add App", "The profile has no install link of Discord's own.")
    missing = portal.PERMISSIONS & ~asked.permissions
    if "bot" not in asked.scopes:
        fault, missing = "adds the commands without the bot", portal.PERMISSIONS
    elif missing.value and not asked.permissions.administrator:
        fault = "asks for too few permissions"
    else:
        return Finding("ok", "Add App", "The profile's Add App button adds the bot.")
    names = ", ".join(_as_in_the_portal(name) for name, is_missing in missing if is_missing)
    return Finding(
        "warn",
        "Add App",
        f"The profile's Add App button {fault}.\n"
        f"Under Default Install Settings > Guild Install, choose the scope bot and add {names},\n"
        f"at {_page(application, 'installation')}",
    )


def _user_installs(application: Application, guild_id: int | None) -> Finding:
    if guild_id:
        return Finding("ok", "My apps", "Not offered, since DISCORD_GUILD_ID names one server.")
    if application.allows_user_installs:
        link = portal.user_install_link(application.id)
        return Finding("ok", "My apps", f"People can add it to their own apps:\n{link}")
    return Finding(
        "ok",
        "My apps",
        "User Install is off: people can play only where the bot is.\n"
        "For DMs with friends and any server too, tick User Install and restart the bot:\n"
        + _page(application, "installation"),
    )


def _privacy(application: Application) -> Finding:
    if application.privacy_policy_url:
        return Finding("ok", "Privacy", f"/help links to {application.privacy_policy_url}")
    return Finding(
        "warn",
        "Privacy",
        "There is no privacy policy, which Discord's terms require. Publish docs/privacy.md,\n"
        f"and set Privacy Policy URL at {_page(application, 'information')}",
    )


def _clock(application: Application) -> Finding:
    if (gap := application.clock_gap) is None:
        return Finding("skip", "Clock", "Discord's answers did not give its time.")
    if abs(gap) < CLOCK_TOLERANCE:
        return Finding("ok", "Clock", f"It is within {CLOCK_TOLERANCE} s of Discord's.")
    return Finding(
        "warn",
        "Clock",
        f"This host's clock is {abs(gap):,.0f} s {'behind' if gap > 0 else 'ahead of'} Discord's. "
        "Games keep Discord's time.\nTo mend the log's, turn on automatic time (NTP) on this host.",
    )


def _page(application: Application, name: str) -> str:
    return f"{PORTAL}/{application.id}/{name}"


def _as_in_the_portal(permission: str) -> str:
    name = permission.replace("read_messages", "view_channels")
    return name.replace("_", " ").title().replace(" In ", " in ")
