from random import Random

import pytest

from games.boggle import dice, rules
from games.boggle.board import points
from games.boggle.game import Boggle
from games.boggle.rules import COMPUTER, HOST, FormOpened, Plan, Verdict, Words
from games.boggle.solver import words_on
from games.core import IllegalMove

BOARD = ("pers", "latg", "sine", "ters")
START, END = 1000, 1180
GUEST = 2


def started(*finds):
    return rules.play(rules.start(BOARD, 180, START, computer=True), COMPUTER, Plan(finds))


def send(state, seat, text, at=START, **more):
    return rules.play(state, seat, Words(tuple(text.split()), at, **more))


def test_points_by_length():
    assert [points("a" * length) for length in range(2, 11)] == [0, 1, 1, 2, 3, 5, 11, 11, 11]


@pytest.mark.parametrize(
    ("word", "verdict"),
    [
        ("at", Verdict.TOO_SHORT),
        ("zq", Verdict.TOO_SHORT),
        ("prs", Verdict.NOT_A_WORD),
        ("can't", Verdict.NOT_A_WORD),
        ("zebra", Verdict.NOT_ON_BOARD),
        ("pep", Verdict.NOT_ON_BOARD),
        ("pert", Verdict.ALREADY_YOURS),
        ("late", Verdict.TAKEN),
    ],
)
def test_a_refusal_has_one_reason_and_costs_nothing(word, verdict):
    state = send(send(started(), GUEST, "late"), HOST, "pert")
    sheet = send(state, HOST, word).sheets[HOST]
    assert (sheet.refused, sheet.score) == (((word, verdict),), 1)


def test_a_word_twice_in_a_message_counts_once():
    assert send(started(), HOST, "late late").sheets[HOST].words == ("late",)


def test_a_5x5_board_needs_four_letters():
    state = rules.start(("catsx", *["xxxxx"] * 4), 180, START, computer=False)
    sheet = send(state, HOST, "cat cats").sheets[HOST]
    assert (sheet.words, sheet.refused) == (("cats",), (("cat", Verdict.TOO_SHORT),))


def test_qu_is_one_tile_and_two_letters():
    state = rules.start(("qite", *["xxxx"] * 3), 180, START, computer=False)
    assert send(state, HOST, "quite qit").sheets[HOST].score == 2


@pytest.mark.parametrize("size", [4, 5])
def test_every_word_the_solver_finds_is_accepted_and_scores(size):
    rng = Random(size)
    for _ in range(20):
        board = dice.roll(size, rng)
        words = sorted(words_on(board))
        state = rules.start(board, 180, START, computer=False)
        sheet = rules.play(state, HOST, Boggle().typed(" ".join(words), START)).sheets[HOST]
        assert (sheet.words, sheet.refused) == (tuple(words), ())
        assert all(map(points, words))


def test_the_computer_takes_no_words_and_loses_none():
    state = rules.tick(send(started((10, "late"), (20, "pert")), HOST, "pert"), START + 20)
    sheets = send(state, HOST, "late").sheets
    assert (sheets[HOST].words, sheets[COMPUTER].words) == (("pert", "late"), ("late", "pert"))


def test_the_computers_score_rises_but_its_words_wait_for_the_end():
    state = started((10, "late"), (20, "plate"))
    assert rules.deadline(state) == START + 10
    ticks = [rules.tick(state, START + seconds) for seconds in (9, 10, 20)]
    assert [rules.view(each, None).scores[COMPUTER] for each in ticks] == [0, 1, 3]
    assert rules.view(ticks[-1], HOST).words[COMPUTER] == ()
    assert rules.view(ticks[-1], None, over=True).words[COMPUTER] == ("late", "plate")


def test_the_computer_does_not_see_peoples_words():
    assert rules.view(send(started(), HOST, "late"), COMPUTER).words[HOST] == ()


def test_only_the_computer_plans_once_and_only_words_on_the_board():
    fresh = rules.start(BOARD, 180, START, computer=True)
    for state, seat, word in ((fresh, HOST, "late"), (started(), 1, "late"), (fresh, 1, "zebra")):
        with pytest.raises(IllegalMove):
            rules.play(state, seat, Plan(((1, word),)))


def test_a_word_sent_in_time_counts_though_it_arrives_late():
    state = rules.tick(started(), END)
    assert send(state, HOST, "late", END - 0.1).sheets[HOST].score == 1
    with pytest.raises(IllegalMove, match="after time was up"):
        send(state, HOST, "late", END)


def test_a_form_opened_in_time_has_ten_seconds_grace():
    state = rules.tick(rules.play(started(), HOST, FormOpened(END - 5)), END + 9)
    assert rules.winners(state) is None
    assert rules.tick(state, END + 10).over
    sent = send(state, HOST, "late", END + 9.9, form_opened_at=END - 5)
    assert rules.winners(rules.tick(sent, END + 9.9)) == (HOST,)
    for sent_at, opened_at in ((END + 10, END - 5), (END + 1, END)):
        with pytest.raises(IllegalMove, match="after time was up"):
            send(state, HOST, "late", sent_at, form_opened_at=opened_at)


@pytest.mark.parametrize(
    ("guests_word", "result"), [("pert", (COMPUTER,)), ("plane", (1, 2)), ("planet", (GUEST,))]
)
def test_the_highest_score_wins_and_equal_best_scores_tie(guests_word, result):
    state = send(send(started((10, "plate")), HOST, "late"), GUEST, guests_word)
    assert rules.winners(rules.tick(state, END + 1)) == result


def test_a_finished_round_takes_no_words():
    with pytest.raises(IllegalMove, match="over"):
        send(Boggle().stop(started()), HOST, "late")


def test_only_an_accepted_word_joins_a_guest():
    assert rules.view(send(started(), GUEST, "zebra"), None).scores[GUEST] is None
    assert rules.view(send(started(), GUEST, "late"), None).scores[GUEST] == 1


def test_overheard_chatter_changes_nothing():
    assert send(started(), HOST, "good luck everyone", overheard=True) == started()


def test_refusals_kept_are_few_and_short():
    junk = " ".join(f"{number}{'x' * 90}" for number in range(100))
    refused = send(started(), HOST, junk).sheets[HOST].refused
    assert [len(word) for word, _ in refused] == [rules.LONGEST_REFUSAL_KEPT] * rules.REFUSALS_KEPT
