"""What happens to a challenge without a tap: attempts come in, it closes, or its place is lost."""

from contextlib import suppress
from functools import partial

from bot.discord_app.app import App
from bot.discord_app.messages.channels import Access
from bot.features.challenges.model import KIND, Challenge
from bot.features.challenges.queries import attempts, challenges
from bot.features.challenges.service import ChallengeService
from bot.features.challenges.steps import card
from bot.store.ids import DIRECT_MESSAGES
from bot.tables.refusals import Damaged, NotStored, Refused
from bot.tables.steps import play
from bot.tables.table import Cause, Reach, Table

_UNREACHABLE = partial(card.called_off, cause=Cause.UNREACHABLE)


class ChallengeClock:
    def __init__(self, app: App, service: ChallengeService) -> None:
        self._app, self._service = app, service
        app.scheduler.add_documents(challenges.DOCUMENTS, self._wake)
        app.tables.subscribe(self._hear_table)
        service.subscribe(lambda _before, _after: self._look_now())

    def _hear_table(self, before: Table | None, table: Table) -> None:
        if table.terms.id_of(KIND) is not None and (before is None or table.ending):
            self._look_now()

    def _look_now(self) -> None:
        self._app.scheduler.expect(self._app.clock.now())

    async def _wake(self, challenge_id: int) -> float | None:
        challenge, now = await self._service.load(challenge_id), self._app.clock.now()
        if challenge.ending and not challenge.redraw_at and card.due_at(challenge) <= now:
            await self._service.remove(
                challenge_id, partial(challenges.delete, challenge_id=challenge_id)
            )
            return None
        if not challenge.ending and now >= challenge.closes_at and await self._is_lost(challenge):
            _, challenge = await self._service.change(challenge_id, _UNREACHABLE)
        if challenge.ending or (challenge.bell_at and challenge.bell_at <= now):
            await self._stop_attempts(challenge_id)
        standings = await self._app.store.read(attempts.standings, challenge_id)
        _, challenge = await self._service.change(
            challenge_id, lambda latest, at: card.caught_up(latest, standings, at)
        )
        return await self._app.store.write(challenges.settle, challenge)

    async def _is_lost(self, challenge: Challenge) -> bool:
        """Check its channel, since no event tells of one deleted while the bot was down."""
        if challenge.guild_id == DIRECT_MESSAGES or challenge.reach is not Reach.BOT:
            return False
        await self._app.client.wait_until_ready()
        return await self._app.channels.access(challenge.channel_id) is Access.GONE

    async def _stop_attempts(self, challenge_id: int) -> None:
        for user_id, table_id in await self._app.store.read(attempts.running, challenge_id):
            try:
                await self._app.tables.change(table_id, partial(play.call_off, cause=Cause.BELL))
            except (NotStored, Damaged):  # or the challenge would wait for it for ever
                await self._app.store.write(attempts.cancel, challenge_id, user_id)


async def place_lost(app: App, place_id: int, *, is_server: bool) -> None:
    query = challenges.open_in_guild if is_server else challenges.open_in_channel
    for challenge_id in await app.store.read(query, place_id):
        with suppress(Refused):
            await app.part(ChallengeService).change(challenge_id, _UNREACHABLE)
