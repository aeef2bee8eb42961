"""How game nights join the bot."""

from collections import Counter
from collections.abc import Callable, Mapping
from contextlib import AbstractAsyncContextManager
from functools import partial
from typing import ClassVar

from sqlalchemy import Connection

from bot.discord_app.app import App
from bot.discord_app.feature import ButtonHandler, Metric, SlashCommand, Take
from bot.features.nights import commands
from bot.features.nights.handlers import buttons, events, setting
from bot.features.nights.handlers.champion_roles import ChampionRoles
from bot.features.nights.handlers.conductor import Conductor
from bot.features.nights.handlers.gaps import NightGaps
from bot.features.nights.handlers.presenter import NightPresenter
from bot.features.nights.handlers.tables import NightTables
from bot.features.nights.model import KIND, ROLE_SETTING, Night
from bot.features.nights.queries import champion_roles, night_results, nights, saving
from bot.features.nights.queries.forgetting import leave_night
from bot.features.nights.screens import stats as screens
from bot.features.nights.screens.help import HELP
from bot.features.nights.service import NightService
from bot.features.nights.verbs import NightVerb
from bot.features.records.contests import ContestFeature
from bot.features.records.model import StatsPart
from bot.features.records.queries.totals import Month
from bot.store.rows import GuildSettings
from bot.tables.table import Moment, Person


class Nights(ContestFeature):
    buttons: ClassVar[Mapping[str, ButtonHandler]] = {
        NightVerb.JOIN: buttons.join,
        NightVerb.LEAVE: buttons.leave,
        NightVerb.START: buttons.start,
        NightVerb.TABLE: buttons.my_table,
        NightVerb.RULES: buttons.rules,
        NightVerb.NEXT: buttons.next_round,
        NightVerb.GAMES: buttons.choose_games,
        NightVerb.PAUSE: buttons.pause,
        NightVerb.WATCH: buttons.watch,
        NightVerb.STANDINGS: buttons.show_standings,
        NightVerb.END: buttons.ask_to_end,
        NightVerb.END_NOW: buttons.end,
        NightVerb.AGAIN: buttons.again,
        NightVerb.REVIEW: buttons.review_game,
        NightVerb.MAKE_ROLE: setting.make_role,
        NightVerb.USE_ROLE: setting.use_role,
        NightVerb.STOP_ROLE: setting.stop_role,
    }
    events: ClassVar[Mapping[str, Callable[..., None]]] = {
        "on_guild_role_update": setting.role_updated,
        "on_guild_channel_update": setting.channel_updated,
        "on_guild_channel_create": setting.channel_created,
        "on_member_update": setting.member_updated,
    }
    settings = (setting.ChampionRole(),)
    help = HELP
    metrics = (Metric("gamenight_open_nights", "Unfinished nights.", nights.count_open),)
    contest = night_results.CONTEST

    def commands(self, app: App, take: Take) -> list[SlashCommand]:
        return [commands.night_command(take)]

    def build(self, app: App) -> None:
        service = app.add_part(NightService(app.store, app.background, app.clock.now, app.rng))
        gaps = app.add_part(NightGaps(app.clock.now, app.uptime))
        conductor = Conductor(service, app.tables, app.scheduler, app.background, gaps)
        app.add_part(conductor)
        app.add_part(ChampionRoles(app))
        app.occasions.add(KIND, NightTables(service, gaps, conductor))
        presenter = NightPresenter(service, app.tables, gaps, app.reviews)
        app.show(Night, presenter, partial(events.hear_report, app))
        service.subscribe(app.messages.hear_commit)
        service.subscribe(partial(events.hear_night, app))

    async def shown_in(self, app: App, channel_id: int) -> list[Night]:
        return await app.part(NightService).found(nights.open_in_channel, channel_id)

    async def place_lost(self, app: App, place_id: int, *, is_server: bool) -> None:
        await events.place_lost(app, place_id, is_server=is_server)

    async def person_renamed(self, app: App, guild_id: int, records_id: int, who: Person) -> None:
        await events.rename(app, guild_id, who)

    async def boards_changed(self, app: App, guild_id: int) -> None:
        await app.part(ChampionRoles).review(guild_id)

    def around_deletion(self, app: App, user_id: int) -> AbstractAsyncContextManager[None]:
        return app.part(ChampionRoles).taken_back_after(user_id)

    def settings_changed(
        self, connection: Connection, guild_id: int, changes: Mapping[str, object], now: float
    ) -> None:
        if ROLE_SETTING in changes:
            champion_roles.expect(connection, guild_id)

    def backup_restored(self, connection: Connection, now: float) -> None:
        champion_roles.keep_quiet(connection)
        saving.close_missed_ones(connection, now)

    def leave_unfinished(
        self, connection: Connection, user_id: int, at: Moment, limit: int
    ) -> list[int]:
        night_ids = nights.open_with(connection, user_id)[:limit]
        table_ids = [leave_night(connection, each, user_id, at) for each in night_ids]
        return [each for each in table_ids if each]

    def leave_some(self, connection: Connection, user_id: int, at: Moment, limit: int) -> bool:
        for night_id in (night_ids := nights.naming(connection, user_id, limit)):
            leave_night(connection, night_id, user_id, at)
        return len(night_ids) < limit

    def left_to_operator(self, connection: Connection, user_id: int) -> list[str]:
        return [
            f"A manager of server {holder.guild_id} must take its champion role from them."
            for holder in champion_roles.held_by(connection, user_id)
        ]

    def stats(
        self, connection: Connection, records_id: int, user_id: int, viewer: int, today: int
    ) -> StatsPart:
        record = night_results.of_player(connection, records_id, user_id)
        if viewer == user_id:
            return screens.stats(record, Counter())
        return screens.stats(record, night_results.between(connection, records_id, viewer, user_id))

    def channels_for(
        self, month: Month, settings: GuildSettings, played_in: int | None
    ) -> dict[int, int | None]:
        """Offer the nights' channel, which comes first in a month with a nights champion."""
        return {10 if self.contest in month.champions else 30: played_in}
