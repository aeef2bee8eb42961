"""Every kind of page of every review. The slow analyses are stood in for by their worst cases."""

import re
from functools import cache

from msgspec.structs import replace

from bot.features.puzzles.screens.solving import missed_button
from bot.screens.reviews.frame import not_yet_screen, review_screen
from bot.screens.screen import with_row
from bot.tables.table import Cause, Ending, Presence
from bot.tables.view import view_of
from games.blackjack import review as blackjack
from games.blackjack.rules import Move
from games.boggle.habits import Habit, Kind, Miss
from games.cards import DECK
from games.chinese_poker import review as poker
from games.chinese_poker import rules
from games.chinese_poker.hints import Hint, Reason
from games.chinese_poker.plays import PASS
from games.chinese_poker.replay import Replay
from tests.gallery import Exhibit, scenes


def _finished(game):
    return [table for name, table in scenes.turn_games() if name == f"{game}, over"]


def _blackjack():
    percents = {Move.HIT: 99, Move.STAND: 100, Move.ACE_LOW: 10}
    hit, stand, low = (
        blackjack.Decision(DECK[26:36], 21, 10, move is Move.HIT, move, drawn, percents)
        for move, drawn in zip(percents, (DECK[0], None, None), strict=True)
    )
    table = _finished("blackjack")[0].with_seat(0, missed=1)
    for decisions in ((), (stand,), (hit, low._replace(is_usual=True), low), (low,) * 9):
        for winners in ((0,), (1,), None):
            yield table, 0, blackjack.Review(decisions, winners), ("", "page1")


def _poker():
    for table in _finished("chinesepoker"):
        history = table.state.history
        states = (rules.rewound(table.state, turns) for turns in range(len(history) + 1))
        positions = tuple(rules.view(state, 0, over=True) for state in states)
        own = [at for at, turn in enumerate(history) if turn.seat == 0]
        longest = max((turn.play for turn in history), key=lambda play: len(play.ranks))
        points = tuple(
            poker.TurningPoint(at, history[at].play, Hint(better, Reason.STARTS_RUN), (better,))
            for at, better in zip(own, (longest, PASS, longest), strict=False)
        )
        chances = tuple(at / len(history) for at in range(len(positions)))
        turns = (f"turn{at}" for at in (*range(own[1] + 2), len(history)))
        pages = ("", "point0", "answer0", "answer1", *turns)
        yield table, 0, Replay(poker.Review(chances, 0.5, points, 0.5), positions), pages
    for accuracy in (None, 0.5, 1):
        for course in (chances, (0.05,) * len(chances)):
            yield table, 0, Replay(poker.Review(course, 1, (), accuracy), positions), ("",)


def _tictactoe():
    for table in _finished("tictactoe"):
        yield table, 0, table.game.review(table.state, 0), ("", "answer0", "slip1")
    yield table, 0, (), ("",)
    for cause in (Cause.RESIGNED, Cause.CALLED_OFF):
        ended = replace(table, ending=Ending(cause))
        if cause is Cause.RESIGNED:
            ended = ended.with_seat(0, presence=Presence.QUIT)
        yield from ((ended, seat, (), ("",)) for seat in (0, 1))


def _boggle():
    for name, table in scenes.rounds_of_boggle():
        if name.endswith(", over") and len(table.people) == (3 if "race" in name else 30):
            facts = table.game.review(table.state, 0)
            yield table, 0, facts, ("", "list1", "word0", f"word{len(facts.words) - 1}")
    for rounds, kind in enumerate(Kind, 1):
        habit = Habit(Miss(kind, *sorted(scenes.boggle_words())[:2]), 99, rounds, 999)
        yield table, 0, facts._replace(habit=habit), ("",)


@cache
def reviewed():
    """A table, a seat, the facts, and the pages to show."""
    return [*_blackjack(), *_poker(), *_tictactoe(), *_boggle()]


def exhibits(language):
    for table, seat, facts, pages in reviewed():
        for page in pages:
            screen = review_screen(view_of(table, seat, language), facts, page)
            if isinstance(facts, Replay) and not page:
                screen = with_row(screen, missed_button(table.id))
            data = frozenset()
            if table.game.as_round:  # its words, and their definitions
                defined = (
                    word.definition for word in facts.words if word.definition in screen.lines
                )
                data = scenes.boggle_words() | set(re.findall("[a-z]+", " ".join(defined).lower()))
            yield Exhibit(f"review: {table.game_name} {page}", screen, data)
    yield Exhibit("review: not yet", not_yet_screen(scenes.NOW))
