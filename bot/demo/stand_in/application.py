"""The application: its switches in the Developer Portal, and its commands."""

from collections.abc import Iterable
from dataclasses import dataclass

from bot.demo.stand_in.refusals import Code, Refusal
from bot.demo.stand_in.routes import Json

ENTRY_POINT = 4
_TRANSLATIONS = ("name_localizations", "description_localizations")


@dataclass
class Portal:
    """The portal's settings, which start as docs/discord-setup.md leaves them."""

    server_install: bool = True
    user_install: bool = True
    starts_left: int = 1000
    code_grant: bool = False
    is_public: bool = True
    privacy_policy_url: str | None = "https://example.invalid/privacy"
    add_app_scopes: tuple[str, ...] = ("applications.commands", "bot")
    add_app_permissions: int = 17867064052800

    @property
    def installs(self) -> list[int]:
        return [kind for kind, on in enumerate((self.server_install, self.user_install)) if on]

    def payload(self) -> Json:
        asked = (
            {"scopes": list(self.add_app_scopes), "permissions": str(self.add_app_permissions)},
            {"scopes": ["applications.commands"], "permissions": "0"},
        )
        return {
            "bot_public": self.is_public,
            "bot_require_code_grant": self.code_grant,
            "privacy_policy_url": self.privacy_policy_url,
            "integration_types_config": {
                str(kind): {"oauth2_install_params": asked[kind]} for kind in self.installs
            },
        }


def check_replacement(portal: Portal, old: Iterable[Json], new: list[Json]) -> None:
    kept = {(each["name"], each.get("type")) for each in new}
    if any(c.get("type") == ENTRY_POINT and (c["name"], ENTRY_POINT) not in kept for c in old):
        raise Refusal(400, Code.ENTRY_POINT_LEFT_OUT)
    if any(set(each.get("integration_types") or ()) - set(portal.installs) for each in new):
        raise Refusal(400, Code.INVALID_BODY)


def as_fetched(command: Json, *, translated: bool) -> Json:
    """Discord adds fields, gives permissions as text, and omits translations unless asked."""
    permissions = command.get("default_member_permissions")
    return _trimmed(command, () if translated else _TRANSLATIONS) | {
        "version": command["id"],
        "nsfw": command.get("nsfw", False),
        "default_member_permissions": None if permissions is None else str(permissions),
    }


def _trimmed(part: Json, omitted: tuple[str, ...]) -> Json:
    return {
        key: [_trimmed(each, omitted) for each in value] if key in ("options", "choices") else value
        for key, value in part.items()
        if key not in omitted and value != [] and (key, value) != ("required", False)
    }
