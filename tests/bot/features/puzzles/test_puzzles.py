import re
from random import Random

import pytest
from msgspec.structs import replace

from bot.tables.steps.play import settle
from games.chinese_poker import coach, computer, endings, puzzles, rules
from games.core import Level
from games.registry import GAMES
from tests.bot.features.puzzles.solvers import fail, play, position, solve
from tests.simulated import buttons, code_block, labels, said

DAY = 24 * 3600


def rating_in(message):
    found = re.search(r"Your puzzle rating: (\d+)", message.content)
    return found and int(found[1])


async def next_day(server):
    await server.restart(down_for=DAY + 300)
    await server.wait(5)


async def todays(server, player):
    offer = (await server.start(player, "daily")).response.message
    button = next(each for each in buttons(offer) if "puzzle" in each.label)
    return (await server.press(player, offer, button=button)).response.message


async def test_solving_and_failing_move_a_rating_of_its_own(server):
    ann = server.ann
    first = (await server.start(ann, "puzzle")).response.message
    assert "the other two work together" in first.content
    assert "Bolt plays after you" in first.content
    won = rating_in(await solve(server, ann))
    assert won > 1000

    await server.press(ann, server.hand(ann), "Next puzzle")
    assert position(server.hand(ann)) != position(first)
    assert "work together" not in server.hand(ann).content
    failed = await fail(server, ann)
    assert re.search(r"(Bolt|Pip) went out with", failed.content)
    assert labels(failed) == ["Retry", "Solution", "Next puzzle"]
    assert (lost := rating_in(failed)) < won

    await server.press(ann, failed, "Retry")
    assert "unrated" in server.hand(ann).content
    assert rating_in(await solve(server, ann)) is None
    assert (len(server.private(ann)), server.public()) == (1, [])

    stats = said(await server.start(ann, "stats"))
    assert re.search(rf"Puzzles: {lost} · strongest: .+ · weakest: ", stats)
    assert ("Chinese Poker" in stats, "rating" in stats) == (False, False)
    assert "solved 1 of 2" in await server.stats(ann)
    assert f"Ann: {lost}" in said(await server.start(server.bob, "leaderboard", game="puzzle"))
    assert "Ann" not in said(await server.start(server.bob, "leaderboard"))

    await server.start(ann, "tictactoe")
    await server.finish(ann)
    assert "All games" not in await server.stats(ann)


async def test_the_solution_comes_after_a_first_try_and_goes_step_by_step(server):
    ann = server.ann
    first = (await server.start(ann, "puzzle")).response.message
    hint = next(each for each in buttons(first) if each.label == "Hint").custom_id
    for verb in ("puzzlesolution", "puzzleretry"):
        await server.forge(ann, first, hint.replace("puzzlehint", verb))
        assert server.hand(ann).content == first.content

    await server.press(ann, await fail(server, ann), "Solution")
    line = coach.solution(position(first).state)
    for number, step in enumerate(line, 1):
        shown = server.hand(ann)
        assert f"step {number} of {len(line)}" in shown.content
        assert position(shown)[:3] == endings.Ending.of(step.state, 0)[:3]
        if number < len(line):
            await server.press(ann, shown, "Next")
    assert "you're out first" in shown.content


async def test_a_hint_gives_the_theme_and_then_the_move_and_is_unrated(server):
    ann = server.ann
    first = (await server.start(ann, "puzzle")).response.message
    for _ in range(2):  # a double tap is one tap
        await server.press(ann, first, "Hint")
    assert "💡 An opponent is about to go out." in server.hand(ann).content
    assert "→" not in server.hand(ann).content
    await server.press(ann, server.hand(ann), "Hint")
    assert "→ Play " in server.hand(ann).content
    assert rating_in(await solve(server, ann)) is None
    assert "Puzzles" not in await server.stats(ann)


async def test_a_puzzle_cannot_be_dodged_or_played_twice(server):
    ann = server.ann
    first = (await server.start(ann, "puzzle")).response.message
    await server.restart(down_for=DAY)
    guild = server.env.create_guild()
    other = guild.create_text_channel("games")
    await server.wait(0.01)
    elsewhere = (await guild.add_member(ann.user).slash(other, "puzzle")).response.message
    assert code_block(elsewhere) == code_block(first)

    await server.start(ann, "puzzle")
    lost = rating_in(await fail(server, ann))
    for button in buttons(first)[3:]:  # an older copy still has the right move on it
        assert "That lets them win" in said(await server.press(ann, first, button=button))
    assert f"Puzzles: {lost}" in said(await server.start(ann, "stats"))


async def test_forged_and_outdated_buttons_change_nothing(server):
    ann = server.ann
    first = (await server.start(ann, "puzzle")).response.message
    prefix = buttons(first)[-1].custom_id.rpartition(":")[0]
    for detail in ("", "[4,17,null]", "nonsense"):
        assert "don't know that" in said(await server.forge(ann, first, f"{prefix}:{detail}"))
    share = prefix.replace("puzzlemove", "puzzleshare") + ":"
    assert "don't know that" in said(await server.forge(ann, first, share))
    await server.press(ann, first, "Rules")
    assert "Any pair beats any single" in server.hand(ann).content
    await server.press(ann, server.hand(ann), "Back")
    assert server.hand(ann).content == first.content


async def test_puzzles_are_deleted_with_a_persons_data(server):
    ann = server.ann
    first = (await server.start(ann, "puzzle")).response.message
    solved = await solve(server, ann)
    await server.press(ann, await server.ask_to_delete(ann), "Yes, delete everything")
    assert "no longer have that puzzle" in said(await server.press(ann, solved, "Retry"))
    assert "Nobody here" in said(await server.start(ann, "leaderboard", game="puzzle"))
    assert said(await server.start(ann, "puzzle")) == first.content


async def test_todays_puzzle_is_the_same_for_all_and_the_post_names_who_solved_it(server):
    ann, bob = server.ann, server.bob
    meg = server.member("Meg", manage_guild=True)
    await server.start(meg, "settings", daily_channel=server.channel)
    board = code_block(await todays(server, ann))
    assert code_block(await todays(server, bob)) == board
    await fail(server, bob)
    await server.press(bob, server.hand(bob), "Retry")
    await solve(server, bob)
    solved = await solve(server, ann)

    for player in (ann, bob):
        await server.press(player, server.hand(player), "Share")
    assert "already shared" in said(await server.press(ann, solved, "Share"))
    anns, bobs = (each.content for each in server.public())
    assert ("Ann solved it at the first try" in anns, "It beat Bob" in bobs) == (True, True)
    assert "```" not in anns + bobs
    assert "✅ Today's puzzle" in labels((await server.start(ann, "daily")).response.message)
    assert "Solved!" in (await todays(server, ann)).content

    await next_day(server)
    post = server.public()[-1]
    assert "Yesterday's was solved by Ann." in post.content
    tomorrows = (await server.press(ann, post, "🧩 Today's puzzle")).response.message
    assert code_block(tomorrows) != board


@pytest.mark.slow
async def test_the_daily_post_goes_on_where_only_the_puzzle_is_played(server):
    meg = server.member("Meg", manage_guild=True)
    await server.start(meg, "settings", daily_channel=server.channel)
    for _ in range(6):
        await todays(server, server.ann)
        await next_day(server)
    assert len(server.public()) == 6


@pytest.mark.slow
async def test_a_long_run_has_no_repeats_and_climbs(server):
    seen, ratings = set(), []
    await server.start(server.ann, "puzzle")
    for _ in range(25):
        seen.add(position(server.hand(server.ann)))
        ratings.append(rating_in(await solve(server, server.ann)))
        await server.press(server.ann, server.hand(server.ann), "Next puzzle")
    assert len(seen) == 25
    assert seen <= {each.ending for each in puzzles.shipped().values()}
    assert ratings == sorted(ratings)
    asked = int(re.search(r"Puzzle rated (\d+)", server.hand(server.ann).content)[1])
    assert abs(asked - ratings[-1]) < 50


def game_with_a_missed_win():
    rng = Random(1)
    while True:
        state = rules.deal(rng)
        while (seat := rules.to_move(state)) is not None:
            state = rules.play(
                state, seat, computer.choose(rules.view(state, seat), Level.EASY, rng)
            )
        if endings.missed_win(state, 0) is not None:
            return state


@pytest.mark.slow
async def test_a_review_offers_a_missed_win_as_an_unrated_puzzle(server):
    ann, state = server.ann, game_with_a_missed_win()
    await server.start(ann, "chinesepoker", level="easy")
    tables = server.bot.app.tables
    table = await tables.find(GAMES["chinesepoker"], server.channel.id, ann.id)
    with server.env._bot_scope():
        await tables.change(table.id, lambda it, at: settle(replace(it, state=state), at))
    await server.wait(11)
    await server.press(ann, server.table(), "Review")
    await server.wait(1)
    await server.press(ann, server.hand(ann), "🧩 Find the win you missed")
    assert "From your own game · unrated" in server.hand(ann).content
    [win] = endings.winning_moves(endings.Solver(), position(server.hand(ann)).state)
    await play(server, ann, win)
    assert "Solved!" in (await solve(server, ann)).content
    assert "Puzzles" not in await server.stats(ann)
    assert "From your own" not in said(await server.start(ann, "puzzle"))
