"""Play, Results and Review on a challenge's card."""

from bot.discord_app import places
from bot.discord_app.app import App
from bot.discord_app.handlers import invitations, review
from bot.discord_app.handlers.lobby import player
from bot.discord_app.messages.answer import Answer
from bot.features.challenges.handlers import attempts
from bot.features.challenges.handlers.tables import result_screen
from bot.features.challenges.model import Challenge
from bot.features.challenges.queries import attempts as stored
from bot.features.challenges.service import ChallengeService
from bot.features.challenges.steps import card
from bot.features.challenges.steps.attempts import at_challenge
from bot.screens.screen import Action, Verb
from bot.tables.refusals import UNKNOWN_BUTTON, Refused
from bot.tables.table import Table
from bot.tables.table_service import prepare
from games.wording import _

USED_UP = _("You've had your try at this challenge. It was deleted with your data.")
NOT_PLAYED = _("That's only for those who have played this challenge.")


async def play(app: App, answer: Answer, action: Action) -> None:
    challenge, user_id = await _clicked(app, answer, action), answer.person.id
    async with app.locks[Challenge, user_id]:
        if begun := await _attempt(app, challenge, user_id):
            return await attempts.show(app, answer, begun, in_place=False)
        table = await _begin(app, answer, challenge)
    await attempts.show_new(app, answer, table, in_place=False)
    if user_id in challenge.guests:
        await invitations.note_accepted(app, challenge.host, user_id)
    return None


async def _begin(app: App, answer: Answer, challenge: Challenge) -> Table:
    user_id, deal = answer.person.id, challenge.deal
    card.require_playable(challenge, user_id, app.clock.now())
    if not await places.can_see(app, answer, challenge):
        raise Refused(UNKNOWN_BUTTON)
    if await app.store.read(stored.is_marked, challenge.id, user_id):
        raise Refused(USED_UP)
    app.backlog.require_room()
    await prepare(deal.game, {"language": deal.language})
    place, person = await places.place_of(app, answer), await player(app, answer, deal.game)
    try:
        return await app.tables.add(at_challenge(challenge, place, person, app.tables.moment()))
    except Refused:  # it has just closed
        raise Refused(card.CLOSED) from None


async def results(app: App, answer: Answer, action: Action) -> None:
    """Show a person's result, beside the rival whom they have chosen from its menu, if any."""
    challenge = await _clicked(app, answer, action)
    table = await _own_attempt(app, challenge, answer)
    if not table.ending:
        return await attempts.show(app, answer, table, in_place=False)
    rival_id = int(action.detail) if action.detail.isdecimal() else None
    return await answer.update(await result_screen(app, table, answer.language, rival_id))


async def show_review(app: App, answer: Answer, action: Action) -> None:
    table = await _own_attempt(app, await _clicked(app, answer, action), answer)
    await review.show(app, answer, Action(Verb.REVIEW, table.id))


async def _clicked(app: App, answer: Answer, action: Action) -> Challenge:
    challenge = await app.part(ChallengeService).load(action.table_id)
    await app.messages.renew(answer, challenge)
    return challenge


async def _attempt(app: App, challenge: Challenge, user_id: int) -> Table | None:
    table_id = await app.store.read(stored.table_of, challenge.id, user_id)
    if table_id is None:
        return None
    return await attempts.up_to_date(app, await app.tables.load(table_id))


async def _own_attempt(app: App, challenge: Challenge, answer: Answer) -> Table:
    if (table := await _attempt(app, challenge, answer.person.id)) is None:
        raise Refused(NOT_PLAYED)
    return table
