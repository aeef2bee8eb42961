"""/stats, /leaderboard and /manage."""

import discord
from discord import app_commands

from bot.discord_app.commands.translator import choice, translatable
from bot.discord_app.feature import SlashCommand, Take
from bot.discord_app.messages.answer import person_of
from bot.features.records.handlers import leaderboard, managing, stats
from bot.features.records.model import Contests
from bot.features.records.screens import leaderboard as boards
from bot.features.records.screens.managing import MANAGE
from bot.features.records.screens.periods import PERIODS
from games.wording import _

_STATS = _("Wins, losses, ratings and streaks here")
_PLAYER = _("Someone else: see their record, and yours against them")
_LEADERBOARD = _("The best players here")
_GAME = _(
    "A game, puzzles, nights, the daily board or the hall of fame (all ratings unless you say)"
)
_PERIOD = _("For nights and the daily board (this month unless you say)")


def stats_command(take: Take) -> SlashCommand:
    @app_commands.command(name="stats", description=translatable(_STATS))
    @app_commands.describe(player=translatable(_PLAYER))
    async def command(interaction: discord.Interaction, player: discord.User | None = None) -> None:
        who = person_of(player or interaction.user)
        take(interaction, lambda app, answer: stats.command(app, answer, who))

    return command


def leaderboard_command(take: Take, contests: Contests) -> SlashCommand:
    @app_commands.command(name="leaderboard", description=translatable(_LEADERBOARD))
    @app_commands.describe(game=translatable(_GAME), period=translatable(_PERIOD))
    @app_commands.choices(
        game=[choice(*each) for each in boards.names(contests).items()],
        period=[choice(*each) for each in PERIODS.items()],
    )
    async def command(
        interaction: discord.Interaction, game: str | None = None, period: str | None = None
    ) -> None:
        take(interaction, lambda app, answer: leaderboard.command(app, answer, game, period))

    return command


def manage_command(take: Take) -> app_commands.Group:
    manage = app_commands.Group(
        name="manage",
        description=translatable(_("Manage this server's leaderboards")),
        default_permissions=discord.Permissions(manage_guild=True),
    )

    @manage.command(description=translatable(MANAGE["remove"]))
    @app_commands.describe(player=translatable(MANAGE["player"]))
    async def remove(interaction: discord.Interaction, player: discord.User) -> None:
        take(interaction, lambda app, answer: managing.remove(app, answer, person_of(player)))

    @manage.command(description=translatable(MANAGE["restore"]))
    @app_commands.describe(player=translatable(MANAGE["player"]))
    async def restore(interaction: discord.Interaction, player: discord.User) -> None:
        take(interaction, lambda app, answer: managing.restore(app, answer, person_of(player)))

    @manage.command(description=translatable(MANAGE["season"]))
    async def season(interaction: discord.Interaction) -> None:
        take(interaction, managing.ask_for_season)

    return manage
