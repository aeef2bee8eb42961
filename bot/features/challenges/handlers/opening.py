"""Setting a challenge, with the command or with Rematch, and calling one off."""

from functools import partial
from random import Random

from bot.discord_app import places
from bot.discord_app.app import App
from bot.discord_app.handlers import invitations
from bot.discord_app.messages.answer import Answer
from bot.discord_app.messages.requests import Undelivered
from bot.features.challenges.model import POKER, Challenge, Deal
from bot.features.challenges.queries import attempts, challenges
from bot.features.challenges.service import ChallengeService
from bot.features.challenges.steps import card
from bot.features.challenges.steps.attempts import board_deal, language_at
from bot.screens.screen import Action
from bot.tables.refusals import FORCED_PRIVATE, NOT_OVER, UNKNOWN_BUTTON, Refused
from bot.tables.steps.lobby import Place
from bot.tables.table import Moment
from bot.tables.table_service import prepare
from games.chinese_poker import shared_deals
from games.core import AnyGame
from games.wording import _

MOST_OPEN = 5


async def open_or_bring_back(
    app: App, answer: Answer, game: AnyGame, guests: tuple[int, ...], previous_id: int | None = None
) -> None:
    places.require_company(answer)
    service, user_id = app.part(ChallengeService), answer.person.id

    def is_the_same(other: Challenge) -> bool:
        if other.deal.game is not game:
            return False
        if guests:
            return set(other.between or ()) == {user_id, *guests}
        is_its_rematch = previous_id is not None and other.previous_id == previous_id
        return other.between is None and (other.host == user_id or is_its_rematch)

    async with app.locks[Challenge, answer.channel_id], app.locks[Challenge, user_id]:
        here = await service.found(challenges.open_in_channel, answer.channel_id)
        if same := next(filter(is_the_same, here), None):
            await app.messages.present(answer, same)
            return
        theirs = await service.found(challenges.open_with, user_id)
        if sum(each.host == user_id for each in theirs) >= MOST_OPEN:
            raise Refused(
                _(
                    "You already have {most} challenges open, which is the limit. Each closes "
                    "within three days.",
                    most=MOST_OPEN,
                )
            )
        app.backlog.require_room()
        place = await places.place_of(app, answer)
        deal = await _deal(app, game, place)
        may_mention = await places.may_mention_all(app, answer, guests)
        new = card.opened(deal, place, answer.person, guests, previous_id, app.clock.now())
        pings = await invitations.pings(
            app, user_id, guests, may_mention=may_mention, only_once=True
        )
        new = await service.add(new)  # last, or the bot would post the card before the answer
    await _show_new(app, answer, new, pings)


async def _deal(app: App, game: AnyGame, place: Place) -> Deal:
    if game is POKER:
        luck = Random(app.rng.getrandbits(128))
        cards, par = await app.reviews.worked_out(shared_deals.deal, luck)
        return Deal(par, cards=cards)
    await prepare(game, {"language": (language := language_at(place))})
    return board_deal(app.rng, language)


async def _show_new(app: App, answer: Answer, new: Challenge, pings: invitations.Pings) -> None:
    """Post the card. A challenge that nobody else can be shown is not kept."""
    delete = partial(challenges.delete, challenge_id=new.id)
    try:
        handle = await app.messages.present(answer, new, ping=pings.user_ids)
    except Undelivered as failure:
        if not failure.may_pass:
            await app.part(ChallengeService).remove(new.id, delete)
        raise
    if handle.is_hidden:
        await app.part(ChallengeService).change(new.id, card.called_off)
        raise Refused(FORCED_PRIVATE)
    if pings.why_not:
        await answer.tell(pings.why_not)


async def rematch(app: App, answer: Answer, action: Action) -> None:
    old, user_id = await app.part(ChallengeService).load(action.table_id), answer.person.id
    if old.channel_id != answer.channel_id:
        raise Refused(UNKNOWN_BUTTON)
    if not old.ending:
        raise Refused(NOT_OVER)
    if not card.is_for(old, user_id):
        raise Refused(card.NOT_FOR_YOU)
    guests = tuple(each for each in old.between or () if each != user_id)
    await open_or_bring_back(app, answer, old.deal.game, guests, old.id)


async def cancel(app: App, answer: Answer, action: Action) -> None:
    begun = await app.store.read(attempts.begun_by, action.table_id)

    def step(challenge: Challenge, at: Moment) -> Challenge:
        is_manager = places.is_manager(answer) and challenge.guild_id == answer.guild_id
        return card.cancelled(challenge, answer.person.id, begun, at, is_manager=is_manager)

    _, challenge = await app.part(ChallengeService).change(action.table_id, step)
    await app.messages.redraw(answer, challenge)
