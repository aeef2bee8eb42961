"""What a channel's messages should show, given what is stored, and what they must never show."""

import asyncio
import time

from bot.discord_app import custom_ids
from bot.discord_app.messages import rendering
from bot.discord_app.messages.sync.public import MOST_REPOSTS
from bot.discord_app.messages.sync.table_presenter import usual_screen
from bot.locales import translate
from bot.screens.screen import Verb
from bot.screens.shared.table import hand_screen
from bot.store.ids import FORGOTTEN
from bot.tables import saving
from bot.tables.table import Cause
from bot.tables.terms import USUAL_TERMS
from bot.tables.view import view_of
from tests.faults.scene import PATIENCE
from tests.loopback import Button

_ON_A_HAND = {Verb.MOVE, Verb.PAGE, Verb.HINT, Verb.RETURN, Verb.AGAIN, Verb.JOIN}
_SUITS = tuple("♣♦♥♠")


async def assert_all_fresh(scene, within=PATIENCE):
    """Once all is quiet, every message equals a fresh drawing of its stored table."""
    await scene.settled()
    end = time.monotonic() + within
    while (stale := list(_stale(scene))) and time.monotonic() < end:  # noqa: ASYNC110
        await asyncio.sleep(0.5)
    assert not stale, "\n".join(stale)


def _stale(scene):
    channel = scene.channel
    tables = {each.id: each for each in _casual_tables(scene)}
    for table in tables.values():
        yield from _table_fault(table, channel)
    for message in channel.by_id.values():
        is_unknown_to_bot = message.interaction and message in message.interaction.unreceipted
        if not is_unknown_to_bot:
            yield from _message_fault(message, tables)


def _casual_tables(scene):
    channel, query = scene.channel, "SELECT data FROM tables WHERE guild_id = :id"
    rows = scene.database.column(query, id=channel.guild.id if channel.guild else 0)
    for table in map(saving.decode, rows):
        is_casual = table.terms == USUAL_TERMS
        # A finished game is not drawn again when one of its players deletes their data.
        is_left_as_it_was = table.ending and table.seat_of(FORGOTTEN) is not None
        if table.channel_id == channel.id and is_casual and not is_left_as_it_was:
            yield table


def _table_fault(table, channel):
    if table.ending and table.ending.cause is Cause.UNREACHABLE:
        yield f"Table {table.id} was closed as out of reach"
    may_be_lost = table.ending or channel.tokens_only or table.reposts > MOST_REPOSTS
    if message := table.has_public_message and channel.by_id.get(table.message_id):
        yield from _public_fault(message, table)
    elif table.has_public_message and not may_be_lost:
        yield f"Table {table.id} has no message"


def _message_fault(message, tables):
    if "You have a seat" in message.content:
        if not any(_waits_for_a_deal(message, each) for each in tables.values()):
            yield f"{message.owner.name}'s {message.id} {message} waits for no deal"
    elif table := tables.get(_table_named(message)):
        if message.owner is None or message.id == table.message_id:
            yield from _public_fault(message, table)
        elif _is_a_hand(message):
            yield from _private_fault(message, table)


def _public_fault(message, table):
    if message.labels == ["My hand"]:
        if not (
            table.reminder
            and (table.reminder.message_id, table.reminder.turn) == (message.id, table.turn)
        ):
            yield f"A reminder is left over: {message.id} {message}"
    elif message.id != table.message_id:
        if table.is_shared:  # an old grid is kept for a while, for words on their way to it
            return
        yield f"A second copy of table {table.id} is left: {message.id} {message}"
    else:
        content, buttons = _drawn(usual_screen(table, view_of(table, None)), table.language)
        if (_settled(message.content, table), message.buttons) != (
            _settled(content, table),
            buttons,
        ):
            yield f"{message.id} {message} should be {content!r} {buttons}"


def _settled(content, table):
    """A round's computer never stops scoring, so its line may be one redraw behind."""
    lines = content.splitlines()
    if table.in_play and table.game.as_round:
        return [line for line in lines if "🤖 Bolt: " not in line]
    return lines


def _private_fault(message, table):
    """A hand may be on any page of this turn, and may have a hint or a refusal added."""
    view = view_of(table, table.seat_of(message.owner.id))
    pages = {
        action.detail
        for copy in message.channel.posted
        for version in copy.versions
        for action in _actions(version)
        if (action.verb, action.table_id, action.turn) == (Verb.PAGE, table.id, table.turn)
    }
    if table.game.as_round and view.seat is None:
        view = view_of(table, len(table.seats))
    drawings = [_drawn(hand_screen(view, page), "en") for page in ("", *pages)]
    lines = set(message.content.splitlines())
    if not any(
        buttons == message.buttons and lines.issuperset(content.splitlines())
        for content, buttons in drawings
    ):
        yield f"{message.owner.name}'s {message.id} {message} should be {drawings[0]}"


def _drawn(screen, language):
    buttons = [
        Button(custom_ids.encode(each.action), translate(each.label, language), not each.enabled)
        for row in screen.rows
        for each in row
    ]
    return rendering.content(screen, language), buttons


def _actions(version):
    return [custom_ids.decode(each.custom_id) for each in version.buttons if each.custom_id]


def _is_a_hand(message):
    return any(action.verb in _ON_A_HAND for action in _actions(message))


def _table_named(message):
    """Not by Review, which on a rematch's invitation is for the game before."""
    return next((each.table_id for each in _actions(message) if each.verb != Verb.REVIEW), None)


def _waits_for_a_deal(message, lobby):
    """Such a hand has no button that names its table."""
    seat = lobby.seat_of(message.owner.id)
    return lobby.in_lobby and message.content == _drawn(hand_screen(view_of(lobby, seat)), "en")[0]


class CardWatch:
    """Looks at every version of every message for cards that its readers may not see."""

    def __init__(self, scene):
        self._database = scene.database
        self.leaks = []
        self.own_cards_seen = 0
        scene.channel.watchers.append(self._look_at)

    def _look_at(self, message):
        actions = _actions(message)
        table = actions and self._database.table(actions[0].table_id)
        if not (table and table.in_play and table.game.has_hands):
            return
        for seat, hand in zip(table.seats, table.state.hands, strict=True):
            names = map(str, getattr(hand, "cards", hand))
            shown = [name for name in names if name.endswith(_SUITS) and name in message.content]
            if message.owner and message.owner.id == seat.user_id:
                self.own_cards_seen += len(shown)
            elif shown:
                self.leaks.append(f"{shown} shown to {message.owner or 'everyone'} in {message}")
