"""Tables and hands, and the forms, hints and rules beside them."""

from functools import cache
from random import Random

from msgspec.structs import replace

from bot.discord_app.messages.sync.table_presenter import usual_screen
from bot.screens.screen import note
from bot.screens.shared import lobby, rounds, solo
from bot.screens.shared.table import (
    hand_screen,
    hint_line,
    reminder_screen,
    rules_screen,
    table_screen,
)
from bot.tables.table import Cause, Request
from bot.tables.view import view_of
from games.cards import DECK, JOKERS
from games.chinese_poker.rules import State
from games.registry import GAMES
from tests.gallery import Exhibit, scenes

BEGINNINGS = {word[:length] for word in scenes.boggle_words() for length in (2, 3, 4)}


@cache
def hints():
    tables = [table for _, table in scenes.turn_games() if table.in_play and len(table.people) == 1]
    views = [(table.game, table.game.view(table.state, 0)) for table in tables]
    return [(game, game.hint(view, Random(0))) for game, view in views]


def exhibits(language):
    for name, table in scenes.turn_games():
        public = view_of(table, None, language)
        yield Exhibit(
            f"table: {name}", usual_screen(table, public) if table.is_slow else table_screen(public)
        )
        for seat in table.people[:2] if table.game.has_hands else ():
            yield Exhibit(f"hand: {name}", hand_screen(view_of(table, seat, language)))
        if table.is_solo:
            yield Exhibit(f"solo table: {name}", solo.table(public))
        if table.is_solo and table.ending:
            yield Exhibit(f"shared: {name}", solo.shared(public))
        if table.in_lobby and not table.ending:
            yield Exhibit(f"invitation: {name}", lobby.invitation(public))
    yield from _full_houses(language)
    yield _longest_wait(language)
    for game, hint in hints():
        yield Exhibit(f"hint: {game.name}", note(hint_line(game, hint)))
    for game in GAMES.values():
        yield from _beside_a_table(game, language)
    for name, table in (*scenes.rounds_of_boggle(), *scenes.hunts()):
        for kind, screen in _of_a_round(table, language).items():
            yield Exhibit(
                f"{kind}: {name}",
                screen,
                BEGINNINGS | scenes.boggle_words()
                if kind == "hint" or table.is_hunt
                else scenes.boggle_words(),
            )


def _full_houses(language):
    threes = (card for rank in range(5) for card in DECK[4 * rank :][:3])
    state = State(((*threes, *JOKERS), DECK[-1:], DECK[-2:-1]), 0)
    view = view_of(replace(scenes.opened(GAMES["chinesepoker"], ["Ann"]), state=state), 0, language)
    for page in ("", "3"):
        yield Exhibit("hand: chinesepoker, full houses", hand_screen(view, page))


def _longest_wait(language):
    """A player who can only pass, while two computers play out their cards one at a time."""
    game, deck = GAMES["chinesepoker"], sorted(DECK + JOKERS)
    state = State((tuple(deck[:1]), tuple(deck[4::2][:18]), tuple(deck[5::2][-18:])), 1)
    while (seat := game.to_move(state)) is not None:
        state = game.play(state, seat, game.legal_moves(game.view(state, seat))[0])
    table = replace(scenes.opened(game, [scenes.LONG_NAME]), state=state)
    table = table.ended(Cause.PLAYED, scenes.NOW, game.winners(state))
    return Exhibit("hand: chinesepoker, forced passes", hand_screen(view_of(table, 0, language)))


def _beside_a_table(game, language):
    view = view_of(scenes.opened(game, scenes.NAMES[:1]), None, language)
    yield Exhibit(f"reminder: {game.name}", reminder_screen(view, scenes.BIG))
    yield Exhibit(f"already playing: {game.name}", lobby.resume_or_restart(view))
    for option in game.options:
        for value in option.values[:4]:
            screen = rules_screen(game, game.with_defaults({option.name: value}))
            yield Exhibit(f"rules: {game.name}", screen)
    yield Exhibit(f"rules: {game.name}", rules_screen(game, game.with_defaults({})))


def _of_a_round(table, language):
    own = view_of(table, 0, language)
    screens = {
        "table": table_screen(view_of(table, None, language)),
        "my words": hand_screen(own),
    }
    if table.in_play:
        typed = " ".join((*scenes.JUNK, *sorted(scenes.boggle_words())[:100]))
        screens |= {
            "form": rounds.form(own, scenes.NOW),
            "verdicts": rounds.verdict_screen(own, own, table.game.typed(typed, scenes.NOW)),
            "hint": note(hint_line(table.game, table.game.hint(own.game_view, Random(0)))),
            "rules": rounds.with_board(
                rules_screen(table.game, table.options), own, reads_chat=True
            ),
            "own round": rounds.offer_own(own, Request()).screen,
            "too late": rounds.too_late(typed),
            "chat warning": rounds.with_chat_warning(
                rounds.verdict_screen(own, own, table.game.typed("", 0))
            ),
        }
    return screens
