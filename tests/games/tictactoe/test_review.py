from games.tictactoe import rules
from games.tictactoe.review import Outlook, review


def played(*squares):
    position = rules.Position()
    for number, square in enumerate(squares):
        position = rules.play(position, number % 2, square)
    return position


def test_only_the_centre_answers_a_corner():
    (slip,) = review(played(0, 1), 1)
    assert (slip.seat, slip.number, slip.board, slip.played) == (1, 2, "X........", 1)
    assert (slip.had, slip.left, slip.keeping) == (Outlook.TIE, Outlook.LOSS, (4,))


def test_a_win_that_is_let_go_names_every_square_that_kept_it():
    slip = review(played(0, 1, 2), 0)[-1]
    assert (slip.seat, slip.had, slip.left) == (0, Outlook.WIN, Outlook.TIE)
    assert slip.keeping == (3, 4, 6)


def test_a_slower_win_is_no_mistake():
    assert [slip.seat for slip in review(played(4, 1, 0, 2, 3), 0)] == [1]


def test_best_play_has_no_slip():
    assert review(played(4, 0, 2, 6, 3, 5, 1, 7, 8), 0) == ()
