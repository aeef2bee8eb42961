"""From a button's verb to its handler."""

from collections.abc import Awaitable, Callable
from typing import Any

from bot.discord_app import clicks, custom_ids, forms, records, starting
from bot.discord_app.app import App
from bot.discord_app.reply import Reply
from bot.screens.screen import Action, Verb

_HANDLERS: dict[Verb, Callable[[App, Reply, Action], Awaitable[None]]] = {
    Verb.MOVE: clicks.move,
    Verb.PAGE: clicks.page,
    Verb.HAND: clicks.hand,
    Verb.HINT: clicks.hint,
    Verb.QUIT: clicks.resign,
    Verb.RETURN: clicks.come_back,
    Verb.JOIN: clicks.join,
    Verb.START: clicks.start,
    Verb.CANCEL: clicks.cancel,
    Verb.AGAIN: starting.again,
    Verb.RESUME: starting.resume,
    Verb.ANEW: starting.anew,
    Verb.FORM: forms.open_form,
    Verb.WORDS: forms.take_words,
    Verb.SHEET: forms.sheet,
    Verb.RANKS: records.turn_page,
    Verb.FORGET: records.ask_to_forget,
    Verb.FORGET_NOW: records.forget,
    Verb.KEEP: records.keep,
}


async def route(app: App, reply: Reply) -> None:
    data: Any = reply.interaction.data
    action = custom_ids.decode(data["custom_id"])
    await _HANDLERS[action.verb](app, reply, action)
