"""The slash commands. A game's is built from what the game declares."""

from inspect import Parameter, Signature
from typing import Any, Literal

import discord
from discord import app_commands

from bot.discord_app import places
from bot.discord_app.app import App
from bot.discord_app.handlers import daily, records, starting
from bot.discord_app.messages.answer import Answer
from bot.discord_app.router import Router
from bot.discord_app.translator import choice, translatable
from bot.screens import text
from bot.screens.commands import COMMANDS, OPTIONS
from bot.screens.game import screen_for
from bot.screens.help import help_screen
from bot.store.rows import ALL_GAMES
from bot.tables.table import Request
from games.core import AnyGame, Level, Option
from games.registry import GAMES

Command = app_commands.Command[Any, ..., None]

LEVELS = [choice(level.value, text.level(level)) for level in Level]


def all_commands(router: Router) -> list[Command]:
    return [*(_game_command(router, game) for game in GAMES.values()), *_other_commands(router)]


def _game_command(router: Router, game: AnyGame) -> Command:
    guests = 0 if game.shared else game.seats - 1
    opponents = [f"opponent{number if number > 1 else ''}" for number in range(1, guests + 1)]
    kinds: dict[str, Any] = {"level": str}
    kinds |= dict.fromkeys(opponents, discord.User) | ({"open": bool} if opponents else {})
    kinds |= {option.name: _kind(option) for option in game.options}

    async def callback(interaction: discord.Interaction, **given: Any) -> None:
        chosen = {name: value for name, value in given.items() if value is not None}

        async def handle(app: App, answer: Answer) -> None:
            request = Request(
                level=Level(chosen["level"]) if "level" in chosen else None,
                options={
                    each.name: chosen[each.name] for each in game.options if each.name in chosen
                },
                invited=places.guests(
                    answer, [chosen[name] for name in opponents if name in chosen]
                ),
                open_to_all=chosen.get("open", False),
            )
            await starting.command(app, answer, game, request)

        router.take(interaction, handle)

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
    choices = {
        option.name: [choice(each, screen.choice_name(each), str(each)) for each in option.values]
        for option in game.options
        if not isinstance(option.values, range)
    }
    app_commands.describe(**{name: translatable(described[name]) for name in kinds})(callback)
    app_commands.choices(level=LEVELS, **choices)(callback)
    description = translatable(screen.summary)
    return app_commands.Command(name=game.name, description=description, callback=callback)


def _kind(option: Option) -> Any:
    if isinstance(option.values, range):
        return app_commands.Range[int, option.values[0], option.values[-1]]
    return int if isinstance(option.default, int) else str


def _other_commands(router: Router) -> list[Command]:
    def command(name: str) -> Any:
        return app_commands.command(name=name, description=translatable(COMMANDS[name]))

    def describe(*names: str) -> Any:
        return app_commands.describe(**{name: translatable(OPTIONS[name]) for name in names})

    async def show_help(app: App, answer: Answer) -> None:
        await answer.private(help_screen())

    async def help_(interaction: discord.Interaction) -> None:
        router.take(interaction, show_help)

    async def daily_(interaction: discord.Interaction) -> None:
        router.take(interaction, daily.command)

    async def stats(interaction: discord.Interaction, player: discord.User | None = None) -> None:
        who = player or interaction.user
        router.take(interaction, lambda app, answer: records.stats(app, answer, who))

    @app_commands.choices(game=[choice(name, screen_for(name).title) for name in GAMES])
    async def leaderboard(interaction: discord.Interaction, game: str | None = None) -> None:
        router.take(interaction, lambda app, answer: records.ranks(app, answer, game or ALL_GAMES))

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
        router.take(interaction, lambda app, answer: records.settings(app, answer, changes))

    return [
        command("help")(help_),
        command("daily")(daily_),
        command("stats")(describe("player")(stats)),
        command("leaderboard")(describe("game")(leaderboard)),
        command("settings")(describe("level", "turn_seconds", "reminders")(settings)),
    ]
