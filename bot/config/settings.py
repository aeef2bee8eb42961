"""The settings: from the environment first, then from `.env` in the working folder."""

import os
import re
import unicodedata
from dataclasses import dataclass, field
from importlib.util import find_spec

from platformdirs import user_data_path

from bot.config import envfile
from bot.errors import UserError

NAMES = (
    "DISCORD_TOKEN",
    "DATABASE_URL",
    "DISCORD_GUILD_ID",
    "LOG_LEVEL",
    "SHARD_COUNT",
    "SHARD_IDS",
    "SUPPORT_URL",
    "METRICS_ADDRESS",
)
PORTAL = "https://discord.com/developers/applications"
WHERE_THE_TOKEN_IS = f"Get a token at {PORTAL} (your application > Bot > Reset Token)."

_LOG_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL")
_QUOTES = "\"'`“”„‘’‚«»"
_SQLITE = "sqlite:///"
_MOST_SHARDS = 10_000
_LONGEST_LINK = 300

# Other things on the portal's pages that get pasted in place of the token.
_NOT_TOKENS = {
    r"\d{17,20}": "an application id",
    r"[0-9a-f]{64}": "a public key",
    r"(?=.*[a-z])(?=.*[A-Z])[\w-]{32}": "a client secret",
    r"https?://.*": "a link",
}


def _default_database_url() -> str:
    try:
        return f"{_SQLITE}{user_data_path('gamenight', appauthor=False) / 'gamenight.db'}"
    except RuntimeError:
        raise UserError(
            "This user has no home folder in which to keep the games. "
            "Set DATABASE_URL, as in sqlite:////var/lib/gamenight/games.db."
        ) from None


@dataclass(frozen=True, kw_only=True)
class Settings:
    token: str | None = field(default=None, repr=False)
    # The address stays out of the repr too, because it may hold a password.
    database_url: str = field(default_factory=_default_database_url, repr=False)
    guild_id: int | None = None
    log_level: str = "INFO"
    shard_count: int | None = None
    shard_ids: tuple[int, ...] | None = None
    support_url: str | None = None
    metrics_address: tuple[str, int] | None = None

    def require_extras(self) -> None:
        if self.metrics_address and not find_spec("prometheus_client"):
            raise UserError(
                "METRICS_ADDRESS needs the metrics extra. In the Game Night folder run: "
                'pip install ".[metrics]"'
            )

    def require_token(self) -> str:
        if self.token is None:
            raise UserError(
                f"DISCORD_TOKEN is not set, in the environment or in {envfile.PATH.absolute()}.\n"
                f"{WHERE_THE_TOKEN_IS}\n"
                "Save it in .env as DISCORD_TOKEN=..., or run `gamenight` in a terminal to be "
                "guided.\nTo play with no token, run `gamenight play tictactoe`."
            )
        return self.token


def load() -> Settings:
    """Read and check every setting. An empty value counts as not set."""
    given = {
        name: value
        for source in (envfile.read(NAMES), _environment())
        for name in NAMES
        if (value := _tidy(source.get(name, "")))
    }
    if "DISCORD_TOKEN" not in given and (misnamed := envfile.misnamed()):
        raise UserError(
            f"Found {misnamed}, but settings are read from a file named exactly .env. Rename it. "
            "(Windows hides the .txt ending until you turn on View > File name extensions.)"
        )
    shard_count = _shard_count(given.get("SHARD_COUNT"))
    return Settings(
        token=parse_token(given.get("DISCORD_TOKEN", "")),
        database_url=_database_url(given.get("DATABASE_URL")),
        guild_id=_guild_id(given.get("DISCORD_GUILD_ID")),
        log_level=_log_level(given.get("LOG_LEVEL", "INFO")),
        shard_count=shard_count,
        shard_ids=_shard_ids(given.get("SHARD_IDS"), shard_count),
        support_url=_support_url(given.get("SUPPORT_URL")),
        metrics_address=_metrics_address(given.get("METRICS_ADDRESS")),
    )


def _environment() -> dict[str, str]:
    """Read the environment, less the comments that Docker and systemd leave in its values."""
    return {name: envfile.without_comment(os.environ.get(name, "")) for name in NAMES}


def parse_token(pasted: str) -> str | None:
    """Find the token in what someone pasted. Only Discord can say whether it is a valid one."""
    token = _tidy(re.sub(r"(?i)^bot(\s+|$)", "", _tidy(pasted)))
    for shape, what in _NOT_TOKENS.items():
        if re.fullmatch(shape, token):
            raise UserError(f"DISCORD_TOKEN holds {what}, not a bot token.\n{WHERE_THE_TOKEN_IS}")
    if not re.fullmatch(r"[!-~]*", token):
        raise UserError(
            "DISCORD_TOKEN holds a space or another character that no token has. "
            f"Copy the token again, by itself.\n{WHERE_THE_TOKEN_IS}"
        )
    return token or None


def _tidy(value: str) -> str:
    """Drop the quotes, spaces and invisible characters that come along with a pasted value."""
    visible = "".join(char for char in value if unicodedata.category(char) != "Cf").strip()
    is_quoted = len(visible) > 1 and visible[0] in _QUOTES and visible[-1] in _QUOTES
    return visible[1:-1].strip() if is_quoted else visible


def _database_url(text: str | None) -> str:
    if text and re.search(r"[\x00-\x1f]", text):
        raise UserError(
            "DATABASE_URL holds a control character: in double quotes, \\n or \\t in a Windows "
            "path becomes one. Drop the quotes, or write the path with / instead of \\."
        )
    if not (text and text.startswith(_SQLITE)):
        return text or _default_database_url()
    expanded = os.path.expandvars(text)
    if unset := re.search(r"\$\{.*?\}|(?<=/)\$\w+(?=/)", expanded):
        raise UserError(f"DATABASE_URL names {unset[0]}, which is not set. Write the path in full.")
    _refuse_to_leave_games_behind(expanded)
    return expanded


def _refuse_to_leave_games_behind(url: str) -> None:
    """Stop if there is a database whose file name includes the setting's variable or comment."""
    written = _tidy(os.environ.get("DATABASE_URL", "")) or _tidy(envfile.as_written("DATABASE_URL"))
    old, new = written.removeprefix(_SQLITE), url.removeprefix(_SQLITE)
    if old != new and os.path.isfile(old):  # noqa: PTH113 (Path.is_file can raise)
        raise UserError(
            f"DATABASE_URL means {new!r}, but there is a database at {old!r}, with the variable "
            "or comment as part of its name. Move it to the first path, with any -wal file "
            "beside it."
        )


def _guild_id(text: str | None) -> int | None:
    if text is None:
        return None
    if not re.fullmatch(r"[0-9]{1,20}", text) or not 0 < int(text) < 2**63:
        raise _refusal(
            "DISCORD_GUILD_ID",
            text,
            "one server's id, in digits only. In Discord, turn on Settings > Advanced > "
            "Developer Mode, then right-click the server and choose Copy Server ID",
        )
    return int(text)


def _log_level(text: str) -> str:
    level = "WARNING" if text.upper() == "WARN" else text.upper()
    if level not in _LOG_LEVELS:
        raise _refusal("LOG_LEVEL", text, f"one of {', '.join(_LOG_LEVELS)}")
    return level


def _shard_count(text: str | None) -> int | None:
    if text is None:
        return None
    if not re.fullmatch(r"[0-9]{1,5}", text) or not 1 <= int(text) <= _MOST_SHARDS:
        raise _refusal("SHARD_COUNT", text, f"a whole number from 1 to {_MOST_SHARDS}")
    return int(text)


def _shard_ids(text: str | None, count: int | None) -> tuple[int, ...] | None:
    if text is None:
        return None
    if count is None:
        raise UserError("SHARD_IDS needs SHARD_COUNT: the number of shards in all processes.")
    refusal = _refusal(
        "SHARD_IDS", text, f"numbers or ranges from 0 to {count - 1}, written like 0,1 or 0-3"
    )
    ids: set[int] = set()
    for part in re.split(r"[\s,;]+", text.strip("[](), ")):
        span = re.fullmatch(r"([0-9]{1,5})(?:-([0-9]{1,5}))?", part)
        if span is None:
            raise refusal
        first, last = int(span[1]), int(span[2] or span[1])
        if not first <= last < count:
            raise refusal
        ids.update(range(first, last + 1))
    return tuple(sorted(ids))


def _support_url(text: str | None) -> str | None:
    is_a_link = text and re.fullmatch(r"https?://\w[^\s<>]*", text) and text.isprintable()
    if text and not (is_a_link and len(text) <= _LONGEST_LINK):
        raise _refusal(
            "SUPPORT_URL",
            text,
            f"a link that starts with https://, with no spaces and at most {_LONGEST_LINK} "
            "characters, such as an invite to your support server",
        )
    return text


def _metrics_address(text: str | None) -> tuple[str, int] | None:
    if text is None:
        return None
    parts = re.fullmatch(r"(?:(?:([\w.-]*)|\[([0-9a-fA-F:.]+)\]):)?([0-9]{1,5})", text, re.ASCII)
    if parts is None or not 0 < int(parts[3]) < 2**16:
        raise _refusal(
            "METRICS_ADDRESS", text, "a port such as 9464, or a host and port such as 0.0.0.0:9464"
        )
    return parts[1] or parts[2] or "127.0.0.1", int(parts[3])


def _refusal(name: str, text: str, wanted: str) -> UserError:
    # A long value may be a secret pasted on the wrong line.
    shown = repr(text) if len(text) <= 25 else f"{len(text)} characters long"
    return UserError(f"{name} is {shown}, but it must be {wanted}.")
