"""The slash commands. A game's is built from what the game declares."""

from inspect import Parameter, Signature
from typing import Any, Literal

import discord
from discord import app_commands

from bot.discord_app import checks, records, starting
from bot.discord_app.app import App
from bot.discord_app.desk import Desk
from bot.discord_app.reply import Reply
from bot.screens.game import screen_for
from bot.screens.help import COMMANDS, OPTIONS, help_screen
from bot.store.rows import ALL_GAMES
from bot.tables.steps.lobby import Request
from games.core import AnyGame, Level, Option, Round
from games.registry import GAMES

Command = app_commands.Command[Any, ..., None]


def all_commands(desk: Desk) -> list[Command]:
    return [*(_game_command(desk, game) for game in GAMES.values()), *_other_commands(desk)]


def _game_command(desk: Desk, game: AnyGame) -> Command:
    guests = 0 if isinstance(game, Round) else game.seats - 1
    opponents = [f"opponent{number if number > 1 else ''}" for number in range(1, guests + 1)]
    kinds: dict[str, Any] = {"level": _one_of(tuple(level.value for level in Level))}
    kinds |= dict.fromkeys(opponents, discord.User) | ({"open": bool} if opponents else {})
    kinds |= {option.name: _kind(option) for option in game.options}

    async def callback(interaction: discord.Interaction, **given: Any) -> None:
        chosen = {name: value for name, value in given.items() if value is not None}

        async def handle(app: App, reply: Reply) -> None:
            request = Request(
                level=Level(chosen["level"]) if "level" in chosen else None,
                options={
                    each.name: chosen[each.name] for each in game.options if each.name in chosen
                },
                invited=checks.guests(
                    reply, [chosen[name] for name in opponents if name in chosen]
                ),
                open_to_all=chosen.get("open", False),
            )
            await starting.command(app, reply, game, request)

        desk.take(interaction, handle)

    # discord.py reads a command's options from its signature.
    callback.__signature__ = Signature(  # type: ignore[attr-defined]
        [Parameter("interaction", Parameter.POSITIONAL_OR_KEYWORD)]
        + [
            Parameter(name, Parameter.KEYWORD_ONLY, annotation=kind, default=None)
            for name, kind in kinds.items()
        ]
    )
    screen = screen_for(game.name)
    described = OPTIONS | dict.fromkeys(opponents, OPTIONS["opponent"]) | dict(screen.option_help)
    app_commands.describe(**{name: described[name] for name in kinds})(callback)
    return app_commands.Command(name=game.name, description=screen.summary, callback=callback)


def _one_of(values: tuple[object, ...]) -> Any:
    return Literal[values]


def _kind(option: Option) -> Any:
    if isinstance(option.values, range):
        return app_commands.Range[int, option.values[0], option.values[-1]]
    return _one_of(option.values)


def _other_commands(desk: Desk) -> list[Command]:
    def command(name: str) -> Any:
        return app_commands.command(name=name, description=COMMANDS[name])

    def describe(*names: str) -> Any:
        return app_commands.describe(**{name: OPTIONS[name] for name in names})

    async def show_help(app: App, reply: Reply) -> None:
        await reply.private(help_screen())

    async def help_(interaction: discord.Interaction) -> None:
        desk.take(interaction, show_help)

    async def daily(interaction: discord.Interaction) -> None:
        desk.take(interaction, starting.daily_command)

    async def stats(interaction: discord.Interaction, player: discord.User | None = None) -> None:
        who = player or interaction.user
        desk.take(interaction, lambda app, reply: records.stats(app, reply, who))

    @app_commands.choices(
        game=[app_commands.Choice(name=screen_for(name).title, value=name) for name in GAMES]
    )
    async def leaderboard(interaction: discord.Interaction, game: str | None = None) -> None:
        desk.take(interaction, lambda app, reply: records.ranks(app, reply, game or ALL_GAMES))

    @app_commands.default_permissions(manage_guild=True)
    async def settings(
        interaction: discord.Interaction,
        level: Literal["easy", "normal", "hard", "default"] | None = None,
        turn_seconds: app_commands.Range[int, 15, 600] | None = None,
        reminders: bool | None = None,
    ) -> None:
        given = {"level": level, "turn_seconds": turn_seconds, "reminders": reminders}
        changes: dict[str, object] = {
            name: None if value == "default" else value
            for name, value in given.items()
            if value is not None
        }
        desk.take(interaction, lambda app, reply: records.settings(app, reply, changes))

    return [
        command("help")(help_),
        command("daily")(daily),
        command("stats")(describe("player")(stats)),
        command("leaderboard")(describe("game")(leaderboard)),
        command("settings")(describe("level", "turn_seconds", "reminders")(settings)),
    ]
