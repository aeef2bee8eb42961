"""What the games' own panels say, in positions set up for it."""

import re
from itertools import product
from random import Random

import pytest
from msgspec.structs import replace

from bot.screens import text
from bot.screens.game import Cast, Unreadable, screen_for
from bot.screens.screen import Style
from bot.tables.table import Seat
from games.blackjack.rules import Move
from games.boggle import rules as boggle
from games.cards import DECK, JOKERS, spelled
from games.chinese_poker import rules as poker
from games.chinese_poker.plays import PASS
from games.registry import GAMES
from games.tictactoe.rules import Position
from tests.games.blackjack.hands import dealt

SOLO = (Seat(1, "Ann"), Seat(None), Seat(None))
POKER = GAMES["chinesepoker"]


def shown(name, state, viewer=0, page="", **more):
    game = GAMES[name]
    over = game.winners(state) is not None
    view, screen = game.view(state, viewer, over=over), screen_for(name)
    cast = Cast(SOLO[: game.seats], viewer, over, **more)
    return screen.table(view, cast) if viewer is None else screen.hand(view, cast, page)


def said(panel):
    return (*panel.lines, *panel.subtext)


def after(name, state, *moves):
    for move in moves:
        state = GAMES[name].play(state, GAMES[name].to_move(state), move)
    return state


def cards(ranks, deck):
    return tuple(
        sorted(deck.pop([card.rank.label for card in deck].index(rank)) for rank in ranks.split())
    )


def poker_deal(*hands, leader=0):
    deck = list(DECK)
    return poker.State(tuple(cards(hand, deck) for hand in hands), leader)


def test_blackjack_ends_with_each_hand_under_its_owner_and_all_since_the_last_tap():
    state = dealt("10 9", "2 3", on_top="K 2 4 6")
    hit, stand = Move.HIT, Move.STAND
    lines = said(shown("blackjack", after("blackjack", state, hit, hit, stand, hit, hit, stand)))
    assert lines[:4] == ("Ann: 32", "10♣ 9♣ K♣", "🤖 Bolt: 17", "2♣ 3♣ 2♦ 4♣ 6♣")
    assert isinstance(lines[1], text.Code)
    assert lines[4] == (
        "You drew K♣. 🤖 Bolt drew 1 card. You had to stand. 🤖 Bolt drew 2 cards. 🤖 Bolt stood."
    )
    assert lines[5] == "J = 11, Q = 12, K = 13"


def test_the_last_square_is_forced_and_told_with_the_move_before_it():
    game = GAMES["tictactoe"]
    state = after("tictactoe", Position(), 0, 1, 2, 4, 3, 5, 7)
    assert game.forced_move(state) is None
    state = after("tictactoe", state, 6)
    panel = shown("tictactoe", after("tictactoe", state, game.forced_move(state)), None)
    assert "🤖 Bolt took the bottom left. That left Ann the bottom right." in said(panel)


@pytest.mark.parametrize(
    ("typed", "square"),
    [("5", 4), ("9", 8), ("b2", 4), ("c1", 2), ("a 3", 6), ("1c", 2), ("1 3", 2), ("31", 6)],
)
def test_squares_as_people_type_them(typed, square):
    assert screen_for("tictactoe").parse(typed, Position()) == square


@pytest.mark.parametrize("typed", ["0", "10", "d1", "b4", "ab"])
def test_what_is_no_square(typed):
    with pytest.raises(Unreadable):
        screen_for("tictactoe").parse(typed, Position())


def test_a_poker_hand_keeps_sets_and_kinds_apart():
    panel = shown("chinesepoker", poker_deal("3 5 5 7 7 7 K K K K", "4", "6"))
    assert panel.board == ("3♣ | 5♣ 5♦ | 7♣ 7♥ 7♦", "K♠ K♣ K♥ K♦")
    assert [[choice.label for choice in row] for row in panel.rows] == [
        ["Pass"],
        ["3", "5", "7", "K"],
        ["5 5", "7 7", "K K"],
        ["7 7 7 + pair…", "K K K + pair…"],
        ["K K K K"],
    ]


def test_every_shape_of_hand_fits_four_rows_below_pass():
    shapes = [
        (4,) * fours + (3,) * threes + (2,) * twos + (1,) * ones
        for fours, threes, twos, ones in product(range(5), range(7), range(10), range(14))
        if 4 * fours + 3 * threes + 2 * twos + ones in (16, 17, 18)
        and fours + threes + twos + ones <= 13
    ]
    for shape in shapes:
        hand = [card for at, count in enumerate(shape) for card in DECK[4 * at : 4 * at + count]]
        state = poker.State(((*hand, *JOKERS)[:18], DECK[-1:], DECK[-1:]), 0)
        first, *others = shown("chinesepoker", state).rows
        assert [choice.label for choice in first] == ["Pass"]
        assert len(others) <= 4
        assert max(map(len, others)) <= 5


def played(state, *typed):
    for each in typed:
        state = after("chinesepoker", state, screen_for("chinesepoker").parse(each, None))
    return state


def test_the_play_to_beat_is_named_and_shown_once():
    state = played(poker_deal("3 A A A A", "9 9 9 4 4 5", "6 5", leader=1), "99944", "pass")
    panel = shown("chinesepoker", state)
    assert panel.heading == "Beat 🤖 Bolt's 9♣ 9♥ 9♦ 4♣ 4♦"
    assert panel.lines == ()
    assert panel.subtext == ("🤖 Bolt: 1 card · 🤖 Pip: 2", "🤖 Pip passed.")
    assert shown("chinesepoker", state, None).board[0] == "To beat: full house"


def test_a_first_poker_game_teaches_each_rule_until_it_has_been_used():
    def taught(state):
        return " ".join(shown("chinesepoker", state, first_game=True).lines)

    state = played(poker_deal("7 K 2 2 2 2", "3 8 9 9 9 4 4 5", "6 5", leader=1), "3", "pass")
    assert re.fullmatch(".*2 beats an ace.*run out of cards wins.", taught(state))
    state = played(state, "7", "8", "pass")
    assert taught(state) == "📖 Only plays that beat it get a button."
    state = played(state, "k", "99944", "pass")
    assert re.fullmatch("📖 A full house is three alike plus a pair.*bomb.*", taught(state))


def test_a_first_blackjack_hand_teaches_the_ace_when_one_comes():
    def taught(state):
        return " ".join(shown("blackjack", state, first_game=True).lines)

    state = dealt("2 3", "10 9", on_top="A 2")
    assert "Hit draws a card" in taught(state)
    assert "An ace counts" not in taught(state)
    state = after("blackjack", state, Move.HIT, Move.STAND)
    assert "Hit draws a card" not in taught(state)
    assert "An ace counts" in taught(state)
    assert "An ace counts" not in taught(after("blackjack", state, Move.HIT))


@pytest.mark.parametrize("seed", range(12))
def test_every_poker_play_since_the_last_tap_is_told_in_order(seed):
    rng = Random(seed)
    state, untold = poker.deal(rng), []
    if seed % 2:  # one low card, so that every pass is forced
        state = replace(state, hands=(state.hands[0][:1], *state.hands[1:]), first_leader=1)
    while True:
        seat = POKER.to_move(state)
        moves = [] if seat is None else POKER.legal_moves(POKER.view(state, seat))
        if seat is None or (seat == 0 and moves != [PASS]):
            panel = shown("chinesepoker", state)
            told = " ".join((*panel.subtext, panel.heading))
            # The winning play is in the result.
            assert re.search(".*".join(untold[: None if moves else -1]), told)
            assert len(told) < 1100
            untold = []
        if seat is None:
            return
        state = POKER.play(state, seat, moves[0])
        untold += [] if moves[0] == PASS else [spelled(state.history[-1].cards)]


def boggle_round(*, paper, ann):
    state = boggle.start(("pers", "latg", "sine", "ters"), 180, 0, computer=True)
    state = boggle.play(replace(state, paper=paper), 1, boggle.Plan(((1, "later"), (2, "rat"))))
    state = boggle.tick(state, 5)
    return boggle.play(state, 0, GAMES["boggle"].typed(ann, 6))


def test_a_paper_table_shows_counts_until_the_end_and_then_what_was_cancelled():
    state = boggle_round(paper=True, ann="later plates sine")
    assert shown("boggle", state, None).lines[-2:] == ("Ann: 3 words", "🤖 Bolt: 2 words")
    state = boggle.tick(state, 200)
    assert shown("boggle", state, None).lines[:2] == (
        "🥇 Ann: 4 points (plates, sine)",
        "🥈 🤖 Bolt: 1 point (rat)",
    )
    assert "Found twice, so no points: later" in shown("boggle", state, None).subtext
    assert shown("boggle", state).lines[2:] == (
        "plates +3, sine +1",
        "Someone else found these too, so no points: later",
    )


@pytest.mark.parametrize(
    ("misses", "expected"), [(24, "^((?!out of this).)*$"), (25, "Careful"), (41, "so you're out")]
)
def test_a_player_is_warned_before_misses_cost_the_rating(misses, expected):
    junk = ["zz" + "".join(pair) for pair in product("bcdfghj", repeat=2)][:misses]
    state = boggle_round(paper=False, ann=" ".join(junk))
    prompt = screen_for("boggle").prompt(boggle.view(state, 0))
    for panel in (shown("boggle", state), prompt):
        assert re.search(expected, " ".join(panel.lines))


def test_the_example_in_boggles_rules_is_true():
    panel = screen_for("boggle").explained({})
    (grid,) = (line for line in panel.lines if isinstance(line, text.Code))
    words = boggle.words_on(tuple(grid.lower().replace(" ", "").split()), "en")
    named = re.findall("[A-Z]{4,}", " ".join(panel.lines))
    assert [(word, word.lower() in words) for word in named] == [
        ("STAR", True),
        ("TRAIL", False),
        ("START", False),
    ]


def test_a_first_lead_says_why_pass_is_off_and_plays_stand_out_more_than_pass():
    panel = shown("chinesepoker", poker_deal("3 5 5", "4", "6"), first_game=True)
    assert "so you can't pass" in panel.lines[0]
    (passing,), *plays = panel.rows
    assert passing.style is Style.PLAIN
    assert Style.PLAIN not in {choice.style for row in plays for choice in row}


def test_players_who_tie_for_third_both_get_the_medal():
    words = ("plates", "later", "sine", "rat", "")
    state = boggle.start(("pers", "latg", "sine", "ters"), 180, 0, computer=False)
    sheets = tuple(boggle.Sheet(tuple(each.split()), joined=True) for each in words)
    view = boggle.view(replace(state, sheets=sheets, over=True), None, over=True)
    cast = Cast(tuple(Seat(at, name) for at, name in enumerate("ABCDE", 1)), None, over=True)
    assert screen_for("boggle").table(view, cast).lines[2:4] == (
        "🥉 C: 1 point (sine)",
        "🥉 D: 1, E: 0",
    )
