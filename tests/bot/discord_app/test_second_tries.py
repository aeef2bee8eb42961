"""Try again, from a review's mistake."""

import pytest

from tests.bot.discord_app.test_review import review_of, reviewed
from tests.simulated import buttons, code_block, is_over, labels, moves, said


async def at_a_mistake(server):
    """Lose at Tic Tac Toe, and return the review's page for the move that lost it."""
    await server.start(server.ann, "tictactoe")
    return await reviewed(server, server.ann, await server.finish(server.ann))


def marked(page, mark):
    """The labels of the squares that have this mark in a review's diagram."""
    rows = [line[-11:].ljust(11) for line in code_block(page).splitlines() if "|" in line]
    cells = [cell.strip() for row in rows for cell in row.split("|")]
    return [str(at) for at, cell in enumerate(cells, 1) if cell == mark]


async def test_the_answer_stays_hidden_until_asked_for_and_a_second_try_is_judged(server):
    page = await at_a_mistake(server)
    assert labels(page)[:2] == ["Try again", "Show answer"]
    assert "*" not in code_block(page)
    await server.press(server.ann, page, "Show answer")
    answer = review_of(server, server.ann)
    before, public = await server.stats(server.ann), server.table().content

    for mark, verdict in (("!", "That wasn't it."), ("*", "You found it!")):
        await server.press(server.ann, server.table(), "Review")
        await server.press(server.ann, review_of(server, server.ann), "Try again")
        assert "There's a better move here." in server.hand(server.ann).content
        await server.press(server.ann, server.hand(server.ann), marked(answer, mark)[0])
        assert verdict in server.hand(server.ann).content

    await server.restart()
    while moves(hand := server.hand(server.ann)):
        await server.press(server.ann, hand, button=moves(hand)[0])
    assert await server.stats(server.ann) == before
    assert server.table().content == public


async def test_only_the_player_may_try_again_and_only_at_a_mistake(server):
    page = await at_a_mistake(server)
    verb, table_id, *_ = buttons(page)[0].custom_id.split(":")
    stolen = await server.forge(server.bob, server.table(), buttons(page)[0].custom_id)
    assert "not in this game" in said(stolen)
    for turn in (0, 1, 99):
        forged = await server.forge(server.ann, server.table(), f"{verb}:{table_id}:{turn}:")
        assert "```" not in said(forged)


async def test_a_resigned_game_is_not_praised(server):
    await server.start(server.ann, "tictactoe")
    await server.move(server.ann)
    await server.quit(server.ann, server.table())
    page = await reviewed(server, server.ann, server.table())
    assert page.content.startswith("### You resigned this game")
    assert "perfect" not in page.content


@pytest.mark.slow
async def test_a_poker_mistake_has_one_pair_of_figures_and_is_replayed_with_its_cards(server):
    for _ in range(5):
        await server.start(server.ann, "chinesepoker", level="easy")
        await server.finish(server.ann)
        summary = await reviewed(server, server.ann, server.hand(server.ann))
        if "Turning points" in labels(summary):
            break
    await server.press(server.ann, summary, "Turning points")
    point = review_of(server, server.ann)
    fall = point.content.splitlines()[0].removeprefix("### ")
    assert fall in summary.content
    assert "was better" not in point.content

    await server.press(server.ann, point, "Show answer")
    assert "was better. " in review_of(server, server.ann).content
    await server.press(server.ann, review_of(server, server.ann), "All hands")
    assert f"Your chance to win: {fall.split()[-3]}" in review_of(server, server.ann).content
    await server.press(server.ann, review_of(server, server.ann), "Next")
    assert f"Your chance to win: {fall.split()[-1]}" in review_of(server, server.ann).content

    await server.forge(server.ann, review_of(server, server.ann), buttons(point)[0].custom_id)
    hand = server.hand(server.ann)
    assert code_block(hand).startswith(code_block(point))  # a tall hand repeats the play to beat
    assert "easy · unrated" in hand.content
    assert not is_over(hand)
