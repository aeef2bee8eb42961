"""A challenge's card, what it asks of its messages, and what it hears from them."""

from msgspec.structs import replace

from bot.discord_app.app import App
from bot.discord_app.handlers import reports
from bot.discord_app.messages.budget import Priority
from bot.discord_app.messages.sync.placing import Cue
from bot.discord_app.messages.sync.policies import SCOREBOARD_PACE, MessagePolicy, Ping
from bot.discord_app.messages.sync.reports import InTouch, Moved, Reminded, Report
from bot.discord_app.messages.sync.subjects import Presenter
from bot.features.challenges.model import Challenge
from bot.features.challenges.screens import card
from bot.features.challenges.service import ChallengeService
from bot.screens.screen import PublicScreen
from bot.tables.table import Cause, Moment, Reach
from bot.tables.table_service import prepare

_THE_END = -1
"""This stands in for the turn number of the ping that announces the end."""


class ChallengePresenter(Presenter[Challenge]):
    def __init__(self, service: ChallengeService) -> None:
        self._service = service

    async def get(self, key: int) -> Challenge:
        return await self._service.get(key)

    def policy(self, challenge: Challenge) -> MessagePolicy:
        return MessagePolicy(
            has_public=challenge.ending is not Cause.UNREACHABLE,
            is_over=challenge.ending is not None,
            is_worth_posting=challenge.ending in (None, Cause.PLAYED),
            public_pace=SCOREBOARD_PACE,
            private_pace=0,
            ping=_ping(challenge),
            cue=Cue(),
            post_priority=Priority.BACKGROUND,
        )

    async def public(self, challenge: Challenge) -> PublicScreen:
        if challenge.ending:  # the card then has the board's best words
            await prepare(challenge.deal.game, {"language": challenge.deal.language})
        return card.card(challenge)

    def reminder(self, challenge: Challenge, user_ids: tuple[int, ...]) -> PublicScreen:
        return card.overtaken(challenge, user_ids)


def _ping(challenge: Challenge) -> Ping | None:
    if challenge.ending is Cause.PLAYED:
        return Ping(_THE_END, card.listed_people(challenge), is_the_post=True)
    if challenge.overtaken and challenge.standings.winners and not challenge.ending:
        return Ping(challenge.lead_changes, challenge.overtaken)
    return None


def hear_report(app: App, challenge: Challenge, report: Report) -> None:
    if not isinstance(report, InTouch):
        service = app.part(ChallengeService)
        reports.commit_soon(service, app.background, challenge.id, report, _reported)


def _reported(challenge: Challenge, report: Report, at: Moment) -> Challenge:
    match report:
        case Reminded(reminder):
            return replace(challenge, reminder=reminder)
        case Moved(message_id, reposts):
            return replace(challenge, message_id=message_id, reposts=reposts)
    return replace(challenge, reach=Reach.TOKENS)
