"""Every kind of page of every review. The slow analyses are stood in for by their worst cases."""

import re
from functools import cache

from bot.screens.reviews.frame import not_yet_screen, review_screen
from bot.tables.view import view_of
from games.blackjack import review as blackjack
from games.blackjack.rules import Move
from games.cards import DECK
from games.chinese_poker import review as poker
from games.chinese_poker import rules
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
            poker.TurningPoint(at, history[at].play, better, 0.25, 0.35)
            for at, better in zip(own, (longest, PASS, longest), strict=False)
        )
        chances = tuple(at / len(history) for at in range(len(positions)))
        turns = (f"turn{at}" for at in (*range(own[1] + 2), len(history)))
        pages = ("", "point0", "point1", *turns)
        yield table, 0, Replay(poker.Review(chances, 0.5, points), positions), pages
    yield table, 0, Replay(poker.Review(chances, 1, ()), positions), ("",)


def _tictactoe():
    for table in _finished("tictactoe"):
        yield table, 0, table.game.review(table.state, 0), ("", "slip0", "slip1")
    yield table, 0, (), ("",)


def _boggle():
    for name, table in scenes.rounds_of_boggle():
        if name.endswith(", over") and len(table.people) == (3 if "race" in name else 30):
            facts = table.game.review(table.state, 0)
            yield table, 0, facts, ("", "list1", "word0", f"word{len(facts.words) - 1}")


@cache
def reviewed():
    """A table, a seat, the facts, and the pages to show."""
    return [*_blackjack(), *_poker(), *_tictactoe(), *_boggle()]


def exhibits(language):
    for table, seat, facts, pages in reviewed():
        for page in pages:
            screen = review_screen(view_of(table, seat, language), facts, page)
            data = frozenset()
            if table.game.as_round:  # its words, and their definitions
                defined = (
                    word.definition for word in facts.words if word.definition in screen.lines
                )
                data = scenes.boggle_words() | set(re.findall("[a-z]+", " ".join(defined).lower()))
            yield Exhibit(f"review: {table.game_name} {page}", screen, data)
    yield Exhibit("review: not yet", not_yet_screen(scenes.NOW))
