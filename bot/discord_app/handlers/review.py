"""The Review button, and the buttons and menu of the private pages that it opens."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from itertools import chain

from bot.discord_app import places
from bot.discord_app.app import App
from bot.discord_app.feature import Feature
from bot.discord_app.messages.answer import Answer
from bot.discord_app.messages.requests import or_without_picture
from bot.screens.reviews.frame import WORKING, not_yet_screen, review_screen
from bot.screens.screen import Action, Screen, note, with_row
from bot.screens.shared import refusals
from bot.store.ids import ANY_CHANNEL
from bot.tables import reviews
from bot.tables.refusals import UNKNOWN_BUTTON, Refused
from bot.tables.steps import play, retrying
from bot.workers import TooBusy


async def show(app: App, answer: Answer, action: Action) -> None:
    table = await app.tables.get(action.table_id)
    seat = reviews.seat_of(table, answer.person.id)
    if app.clock.now() < (opens_at := await app.occasions.of(table).review_opens_at(table)):
        await answer.private(not_yet_screen(opens_at))
        return
    earlier = await app.tables.recalled(table, answer.person.id)
    work = app.reviews.begin(table, seat, answer.person.id, earlier)
    write: Callable[[Screen], Awaitable[object]] = answer.update if action.turn else answer.private
    if table.game.slow_review and not work.done() and not action.turn:
        # A deferred click shows nothing, which for this long would look like a dead button.
        write = partial(answer.rewrite, await answer.private(Screen(lines=(WORKING,))))
    try:
        facts = await asyncio.shield(work)
    except TooBusy:
        await (answer.private if action.turn else write)(note(refusals.TOO_BUSY))
        return
    screen = review_screen(app.occasions.view(table, seat, answer.language), facts, action.detail)
    if not action.detail:
        features = app.parts(Feature)
        screen = with_row(screen, *chain(*(it.review_offers(table.id, facts) for it in features)))
    picture = await app.reviews.drawn(screen.picture) if places.may_attach(answer) else None
    await or_without_picture(write, screen._replace(picture=picture))


async def try_again(app: App, answer: Answer, action: Action) -> None:
    """Open a game from before the mistake on this turn, in place of any other second try."""
    user_id, old = answer.person.id, await app.tables.get(action.table_id)
    seat = reviews.seat_of(old, user_id)
    if app.clock.now() < await app.occasions.of(old).review_opens_at(old):
        raise Refused(UNKNOWN_BUTTON)
    facts = await asyncio.shield(app.reviews.begin(old, seat, user_id))
    given = old.game.second_try(old.state, facts, action.turn)
    if given is None or old.game.to_move(given.state) != seat:
        raise Refused(UNKNOWN_BUTTON)
    app.backlog.require_room()
    if unfinished := await app.tables.claimed(ANY_CHANNEL, retrying.KIND, user_id):
        await app.tables.change(unfinished.id, play.call_off)
    place, now = await places.place_of(app, answer), app.tables.moment()
    table = retrying.open_table(old, action.turn, given, place, answer.person, now)
    await app.messages.open_private(answer, await app.tables.add(table))
