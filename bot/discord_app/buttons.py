"""Finds the handler of a button, a menu or a form, by the verb in its id."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from bot.discord_app import custom_ids
from bot.discord_app.app import App
from bot.discord_app.feature import ButtonHandler, Feature
from bot.discord_app.handlers import (
    deleting,
    help_pages,
    leaving,
    lobby,
    moves,
    own_round,
    rematch,
    review,
    sharing,
    starting,
    words,
)
from bot.discord_app.messages.answer import Answer
from bot.screens.screen import Verb
from bot.tables.refusals import UNKNOWN_BUTTON, Refused

_SHARED: dict[str, ButtonHandler] = {
    Verb.MOVE: moves.move,
    Verb.PAGE: moves.page,
    Verb.HAND: moves.hand,
    Verb.HINT: moves.hint,
    Verb.HELP: help_pages.turn_page,
    Verb.RULES: moves.rules,
    Verb.RETURN: moves.come_back,
    Verb.JOIN: lobby.join,
    Verb.START: lobby.start,
    Verb.KEEP_OPEN: lobby.keep_open,
    Verb.CANCEL: leaving.cancel,
    Verb.QUIT: leaving.ask_to_quit,
    Verb.QUIT_NOW: leaving.quit_now,
    Verb.CALL_OFF: leaving.call_off,
    Verb.PLAY_ON: leaving.play_on,
    Verb.AGAIN: rematch.again,
    Verb.RESUME: starting.resume,
    Verb.ANEW: starting.anew,
    Verb.FORM: words.open_form,
    Verb.WORDS: words.take_words,
    Verb.SHEET: words.sheet,
    Verb.CONTINUE: words.go_on,
    Verb.PLAY: starting.play_now,
    Verb.ALONE: own_round.start,
    Verb.HUNT: starting.hunt_now,
    Verb.KEEP_GOING: own_round.keep_going,
    Verb.SHARE_GAME: sharing.share_game,
    Verb.TRY_AGAIN: review.try_again,
    Verb.REVIEW: review.show,
    Verb.FORGET: deleting.ask_to_forget,
    Verb.FORGET_NOW: deleting.forget,
    Verb.KEEP: deleting.keep,
}


class Buttons:
    def __init__(self, features: Sequence[Feature]) -> None:
        self._handlers = dict(_SHARED)
        for feature in features:
            if taken := self._handlers.keys() & feature.buttons.keys():
                raise ValueError(f"Two kinds of button have the verb {min(taken)}")
            self._handlers |= feature.buttons

    async def press(self, app: App, answer: Answer) -> None:
        data: Any = answer.interaction.data
        action = custom_ids.decode(data["custom_id"])
        if (handler := self._handlers.get(action.verb)) is None:
            raise Refused(UNKNOWN_BUTTON)
        if chosen := data.get("values"):
            action = action._replace(detail=",".join(chosen))
        if action.table_id and action.verb in _SHARED:
            with suppress(Refused):  # the handler says why
                table = await app.tables.get(action.table_id)
                answer.public_language = table.language
                answer.has_stored_name = table.renamed(answer.person) is table
        await handler(app, answer, action)
