"""/gamenight and a night's buttons."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from bot.discord_app import custom_ids, places
from bot.discord_app.app import App
from bot.discord_app.handlers import moves, review
from bot.discord_app.messages.answer import Answer
from bot.discord_app.messages.requests import Fault, Undelivered
from bot.discord_app.messages.sync.private import Override
from bot.features.nights.handlers.conductor import Conductor
from bot.features.nights.handlers.organisers import require_organiser
from bot.features.nights.model import Night, Phase, PlannedRound, Player
from bot.features.nights.queries import nights as stored
from bot.features.nights.screens import notes, standings, watching
from bot.features.nights.service import NightService
from bot.features.nights.steps import people, programme, rounds
from bot.features.nights.steps.people import NIGHT_OVER
from bot.features.nights.steps.programme import Plan
from bot.screens.screen import Action, Screen, Verb
from bot.store.ids import NOBODY
from bot.store.rows import Conflict
from bot.tables.refusals import FORCED_PRIVATE, UNKNOWN_BUTTON, Refused
from bot.tables.steps import play
from bot.tables.table import Moment, Presence, Reach
from games.registry import GAMES
from games.wording import _

Step = Callable[[Night, Moment], Night]
_Count = Annotated[int, Meta(ge=0, lt=1000)]


async def command(app: App, answer: Answer, plan: Plan) -> None:
    places.require_company(answer)
    planned_rounds = programme.programme(plan, await places.place_of(app, answer))
    if held := await _open(app, answer, planned_rounds, plan):
        await _bring_back(app, answer, held)


async def again(app: App, answer: Answer, action: Action) -> None:
    old = await _clicked(app, answer, action)
    if not old.is_over:
        raise Refused(_("That night is still going."))
    if held := await _open(app, answer, old.programme, Plan(level=old.level, seconds=old.seconds)):
        held = (await app.part(NightService).change(held.id, _joining(answer))).after
        await app.messages.open_private(answer, held)


async def _open(
    app: App, answer: Answer, planned_rounds: tuple[PlannedRound, ...], plan: Plan
) -> Night | None:
    """Post a sign-up and return None. If the channel already has a night, return that instead."""
    place = await places.place_of(app, answer)
    night = people.open_night(
        place, answer.person, planned_rounds, plan.level, plan.starts_in, app.clock.now()
    )
    chat = await places.place_of(app, answer, for_chat=True)
    try:
        app.backlog.require_room()
        reads_chat, may_attach = chat.reach is Reach.BOT, places.may_attach(answer)
        night = await app.part(NightService).add(
            replace(night, seconds=plan.seconds, reads_chat=reads_chat, may_attach=may_attach)
        )
    except (Conflict, Refused) as failure:
        if held := await app.store.read(stored.claiming, night.channel_id, is_ahead=night.is_ahead):
            return await app.part(NightService).load(held)
        raise (failure if isinstance(failure, Refused) else Refused(NIGHT_OVER)) from None
    try:
        handle = await app.messages.present(answer, night)
    except Undelivered as failure:
        if failure.fault in (Fault.REJECTED, Fault.CHANNEL_LOST):
            await app.part(NightService).change(night.id, rounds.call_off)
        raise
    if handle.is_hidden:
        await app.part(NightService).change(night.id, rounds.call_off)
        raise Refused(FORCED_PRIVATE)
    await app.messages.open_private(answer, night)
    return None


async def _bring_back(app: App, answer: Answer, night: Night) -> None:
    def with_reason(usual: Screen, _: object) -> Screen:
        return usual._replace(footer=(notes.ALREADY_HELD, *usual.footer))

    if night.reach is Reach.BOT:
        app.messages.move_down(night)
        app.messages.refresh(night)  # in case it is too new to move
        await app.messages.landed(night)
    else:
        await app.messages.present(answer, night)
    await app.messages.open_private(answer, night, with_reason)


async def join(app: App, answer: Answer, action: Action) -> None:
    await _enter(app, answer, await _clicked(app, answer, action), _joining(answer))


def _joining(answer: Answer) -> Step:
    player = Player(answer.person.id, answer.person.name, username=answer.person.username)
    return lambda night, at: people.join(night, player, at)


def _waking(answer: Answer) -> Step:
    return lambda night, at: people.wake(night, answer.person.id, at)


async def my_table(app: App, answer: Answer, action: Action) -> None:
    await _enter(app, answer, await _clicked(app, answer, action), _waking(answer))


async def _enter(app: App, answer: Answer, night: Night, step: Step) -> None:
    """Take a step that brings the person to their table, and then show it to them."""
    user_id, messages = answer.person.id, app.messages
    greeting = _greeting(answer, night)
    night = await _take(app, answer, night, step)
    if match := night.match_to_play(user_id):
        with suppress(Refused):  # its table is not open yet
            await app.tables.change(
                match.table_id, lambda each, at: play.come_back(each, user_id, at)
            )
    if answer.clicked_privately:
        await messages.redraw(answer, night, greeting)
    else:
        # A click on the scoreboard brings a fresh token with which to edit it.
        if messages.is_public_click(answer, night):
            await messages.redraw(answer, night)
        await messages.open_private(answer, night, greeting)


def _greeting(answer: Answer, night: Night) -> Override | None:
    """Tell someone who was sitting out that their press has brought them back."""
    was_away = night.number_of(answer.person.id) in night.who_are(Presence.AWAY)
    return (lambda usual, _: notes.with_welcome(usual)) if was_away else None


async def leave(app: App, answer: Answer, action: Action) -> None:
    user_id, night = answer.person.id, await _clicked(app, answer, action)
    night = await _take(app, answer, night, lambda latest, at: people.leave(latest, user_id, at))
    await app.messages.redraw(answer, night)
    if night.phase is not Phase.SIGN_UP:
        await _show_private(app, answer, night)


async def start(app: App, answer: Answer, action: Action) -> None:
    user_id, night = answer.person.id, await _clicked(app, answer, action)
    if await app.part(Conductor).is_kept_waiting(night):
        raise Refused(_("Another night is running in this channel. Start this one when it ends."))
    await _move_on(app, answer, action, lambda night, at: people.start(night, user_id, at))


async def next_round(app: App, answer: Answer, action: Action) -> None:
    def step(night: Night, at: Moment) -> Night:
        return people.next_round(people.wake(night, user_id, at), user_id, action.turn, at)

    user_id = answer.person.id
    await _move_on(app, answer, action, step)


async def _move_on(app: App, answer: Answer, action: Action, step: Step) -> None:
    night, messages = await _clicked(app, answer, action), app.messages
    night = await _take(app, answer, night, _hosting(answer, step))
    await messages.redraw(answer, night)
    if night.number_of(answer.person.id) in night.present:
        await _show_private(app, answer, night)


async def choose_games(app: App, answer: Answer, action: Action) -> None:
    night, names = await _clicked(app, answer, action), set(action.detail.split(","))
    if not names <= GAMES.keys():
        raise Refused(UNKNOWN_BUTTON)
    place = (await places.place_of(app, answer))._replace(language=night.language)
    planned_rounds = programme.of_games(
        names, Plan(len(night.programme), seconds=night.seconds), place
    )
    step = _hosting(
        answer, lambda latest, _: people.choose_games(latest, answer.person.id, planned_rounds)
    )
    await app.messages.redraw(answer, await _take(app, answer, night, step))


async def pause(app: App, answer: Answer, action: Action) -> None:
    def step(night: Night, at: Moment) -> Night:
        return people.hold(people.wake(night, user_id, at), user_id, at, wanted=not action.detail)

    user_id, night = answer.person.id, await _clicked(app, answer, action)
    await app.messages.redraw(answer, await _take(app, answer, night, _hosting(answer, step)))


async def watch(app: App, answer: Answer, action: Action) -> None:
    start, night = custom_ids.detail(action, _Count), await _attended(app, answer, action)
    await app.messages.watch(answer, night, watching.first_in_play(night, start))


async def show_standings(app: App, answer: Answer, action: Action) -> None:
    page = custom_ids.detail(action, _Count) if action.detail else None
    screen = standings.in_full(await _attended(app, answer, action), answer.person.id, page)
    await (answer.private if page is None else answer.update)(screen)


async def rules(app: App, answer: Answer, action: Action) -> None:
    night, table = await _attended(app, answer, action), None
    if match := night.match_to_play(answer.person.id):
        with suppress(Refused):  # its table may not be dealt yet
            table = await app.tables.get(match.table_id)
    await moves.show_rules(app, answer, notes.rules(night), table)


async def _attended(app: App, answer: Answer, action: Action) -> Night:
    """Return the night for a click that only looks at it, and note that the person is there."""
    night = await _take(app, answer, await _clicked(app, answer, action), _waking(answer))
    await app.messages.renew(answer, night)
    return night


async def review_game(app: App, answer: Answer, action: Action) -> None:
    table_id = custom_ids.detail(action, Annotated[int, Meta(gt=0, lt=2**53)])
    await review.show(app, answer, Action(Verb.REVIEW, table_id))


async def ask_to_end(app: App, answer: Answer, action: Action) -> None:
    night = await _clicked(app, answer, action)
    await app.messages.renew(answer, night)
    # Try the step without saving it, so that a refusal comes before the question.
    _ending(answer)(night, app.part(NightService).moment())
    await answer.private(notes.confirm_ending(night))


async def end(app: App, answer: Answer, action: Action) -> None:
    await app.part(NightService).change((await _clicked(app, answer, action)).id, _ending(answer))
    await answer.withdraw()


def _ending(answer: Answer) -> Step:
    end_night = partial(people.end, is_manager=places.is_manager(answer))
    return _hosting(answer, lambda night, at: end_night(night, answer.person.id, at))


def _hosting(answer: Answer, step: Step) -> Step:
    """Wrap a step that only the host may take. At a booked night, a manager may take it."""

    def as_host(night: Night, at: Moment) -> Night:
        if night.host != NOBODY or night.is_over:
            return step(night, at)
        require_organiser(answer)
        return replace(step(replace(night, host=answer.person.id), at), host=NOBODY)

    return as_host


async def _clicked(app: App, answer: Answer, action: Action) -> Night:
    try:
        night = await app.part(NightService).get(action.table_id)
    except Refused:
        raise Refused(
            _("That night is too old, and I no longer have it. Type /gamenight to start a new one.")
        ) from None
    answer.public_language = night.language
    if night.channel_id != answer.channel_id:
        raise Refused(UNKNOWN_BUTTON)
    return night


async def _take(app: App, answer: Answer, night: Night, step: Step) -> Night:
    """Commit a step, and bring the night's tables into line with it.

    If the step is refused, the clicked message is redrawn, as it may have been out of date.
    """
    try:
        night = (await app.part(NightService).change(night.id, step)).after
    except Refused:
        if answer.clicked_privately or app.messages.is_public_click(answer, night):
            await app.messages.redraw(answer, night)
        raise
    return await app.part(Conductor).conduct(night.id) if night.matches else night


async def _show_private(app: App, answer: Answer, night: Night) -> None:
    """Open the person's private message, unless they have it in sight."""
    if not answer.clicked_privately and not app.messages.has_private(answer, night):
        await app.messages.open_private(answer, night)
