from itertools import product
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from games.boggle import rules
from games.boggle.game import Boggle
from games.boggle.rules import COMPUTER, HOST, Plan, Verdict
from games.core import MOST_MISSES, Feat, Reception

GAME = Boggle()
BOARD = ("pers", "latg", "sine", "ters")
GUEST = 2
JUNK = ["zz" + "".join(letters) for letters in product("bcdfghjk", repeat=2)]


def started(*finds, **secrecy):
    state = replace(rules.start(BOARD, 180, 0, computer=True), **secrecy)
    return rules.play(state, COMPUTER, Plan(tuple((10, word) for word in finds)))


def send(state, seat, text, **how):
    return GAME.play(state, seat, GAME.typed(text, 1, **how))


def test_paper_rules_are_an_option_that_takes_no_chat():
    options = GAME.with_defaults({"rules": "paper"})
    assert GAME.start(options, Random(1), 0).paper
    assert (GAME.takes_chat(options), GAME.takes_chat({})) == (False, True)


def test_a_word_on_two_lists_scores_for_neither_even_the_computers():
    state = started("later", "rat", paper=True)
    state = send(send(state, HOST, "later plates sine"), GUEST, "plates pert lit")
    state = GAME.tick(state, 200)
    assert GAME.view(state, None, over=True).scores == (1, 1, 2)
    assert GAME.winners(state) == (GUEST,)
    assert GAME.feat(state, HOST) == Feat(1, "sine", words=1)
    assert GAME.best_word(state, GUEST) == "pert"


def test_at_a_party_every_word_scores_and_one_that_nobody_else_found_counts_double():
    state = started("later", "rat", party=True)
    state = send(send(state, HOST, "later plates sine"), GUEST, "plates pert lit")
    state = GAME.tick(state, 200)
    assert GAME.view(state, None, over=True).scores == (2 + 3 + 2, 2 + 2, 3 + 2 + 2)
    assert GAME.winners(state) == (HOST, GUEST)
    assert GAME.feat(state, HOST) == Feat(7, "plates", words=3)
    assert GAME.review(state, GUEST).own_doubled == (2, 2)


@pytest.mark.parametrize(("secrecy", "score"), [("paper", 3), ("party", 6)])
def test_a_pasted_list_cannot_win_and_spoils_nobodys_words(secrecy, score):
    state = send(started(**{secrecy: True}), HOST, "plates")
    state = GAME.tick(send(state, GUEST, " ".join(["plates later sinter strange", *JUNK])), 200)
    assert GAME.feat(state, GUEST).score > GAME.feat(state, HOST).score == score
    assert GAME.winners(state) == (HOST,)


@pytest.mark.parametrize("secrecy", ["paper", "party"])
def test_a_secret_list_shows_only_its_length_and_no_verdict_gives_it_away(secrecy):
    first, second = (send(started(**{secrecy: True}), HOST, word) for word in ("plates", "rat"))
    for viewer in (None, COMPUTER, GUEST):
        assert GAME.view(first, viewer) == GAME.view(second, viewer)
    assert GAME.view(first, None).counts == (1, 0)
    assert rules.verdicts(GAME.view(first, GUEST), ("plates",)) == [("plates", Verdict.ACCEPTED)]
    assert GAME.view(send(first, GUEST, "plates"), GUEST).worth == rules.Worth()


@pytest.mark.parametrize(
    ("text", "reception"),
    [
        ("pert rat", Reception.ALL_SCORED),
        ("pert PERT", Reception.ALL_SCORED),
        ("pert zebra", Reception.SOME_SCORED),
        ("pert late", Reception.SOME_SCORED),
        ("late", Reception.TAKEN),
        ("late sine", Reception.TAKEN),
        ("late zebra", Reception.WRONG),
        ("!", Reception.WRONG),
    ],
)
def test_how_a_message_is_received(text, reception):
    state = send(send(started(), GUEST, "late"), HOST, "sine")
    assert GAME.reception(state, HOST, GAME.typed(text, 1)) is reception


def test_only_different_wrong_words_are_misses():
    state = send(send(started(), GUEST, "late"), HOST, "sine sine late zebra at prs")
    assert GAME.feat(send(state, HOST, "zebra prs"), HOST).misses == 3


def test_a_pasted_list_is_counted_past_the_limit_and_then_takes_no_more_room():
    state = send(started(), HOST, " ".join(JUNK[:50]))
    later = send(state, HOST, " ".join(JUNK[50:]))
    assert GAME.feat(later, HOST).misses == MOST_MISSES + 1
    assert len(msgspec.json.encode(later)) == len(msgspec.json.encode(state))


def test_chatter_is_no_miss_and_a_list_passed_off_as_chatter_scores_nothing():
    state = started()
    for text in (*JUNK, "well that was late"):
        state = send(state, HOST, text, overheard=True)
    assert GAME.feat(state, HOST) == Feat(1, "late", words=1, misses=0)
    assert send(state, HOST, " ".join(["plates", *JUNK]), overheard=True) == state


def test_half_time():
    assert [GAME.is_half_over(started(), now) for now in (89, 90)] == [False, True]
