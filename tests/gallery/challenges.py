"""Challenges: the card, results side by side, and the day that lists them."""

from functools import cache
from random import Random

from msgspec.structs import replace

from bot.features.challenges.handlers import playing
from bot.features.challenges.model import PASTED, Deal, Entry, Standings
from bot.features.challenges.screens import card, results
from bot.features.challenges.steps import attempts
from bot.features.challenges.steps import card as steps
from bot.features.daily.model import Habit
from bot.features.daily.screens import your_day
from bot.features.puzzles.screens.day import play_button
from bot.screens.screen import note, with_row
from bot.tables.steps import rounds
from bot.tables.table import Cause, Person
from bot.tables.view import view_of
from games.chinese_poker.rules import deal
from games.registry import GAMES
from tests.gallery import Exhibit, scenes
from tests.gallery.scenes import BIG, LONG_NAME, NOW, PLACE

HOST = Person(BIG, LONG_NAME)
DEALS = (Deal(999, scenes.RICHEST_BOARD, "en"), Deal(136, cards=deal(Random(0))))


def _standings(*scores):
    leaders = (Entry(BIG - at, LONG_NAME, BIG - at, score) for at, score in enumerate(scores))
    return Standings(tuple(leaders), 999, 999)


@cache
def _played(challenge, seed):
    table = attempts.at_challenge(challenge, PLACE, HOST, scenes.moment())
    if challenge.deal.cards:
        return list(scenes.each_turn(table, seed))[-1]
    words = " ".join(sorted(scenes.boggle_words())[:: 3 + seed][:150])
    return scenes.after(rounds.send(table, HOST, table.game.typed(words, NOW)), 200)


def exhibits(language):
    words = scenes.boggle_words()
    for dealt in DEALS:
        new = steps.opened(dealt, PLACE, HOST, (), None, NOW)
        scores = (136, 101, -1, -2, -3, -4, -5, -18) if dealt.cards else (999, *[1] * 6, PASTED)
        crowded = replace(new, standings=_standings(*scores))
        tied = replace(crowded, standings=_standings(*[136] * 8))
        for each in (new, crowded, tied, replace(new, between=(BIG, 1))):
            yield Exhibit("challenge", card.card(each))
        for each in (crowded, tied):
            yield Exhibit("challenge, over", card.card(replace(each, ending=Cause.PLAYED)), words)
        for cause in (Cause.LAPSED, Cause.DECLINED, Cause.CANCELLED):
            yield Exhibit("challenge, closed", card.card(replace(new, ending=cause)))
        yield Exhibit("overtaken", card.overtaken(crowded, (BIG,)))

        own, other = (view_of(_played(new, seed), 0, language) for seed in (0, 1))
        result = results.Result(own, scores[1], 999, crowded.standings)
        for view in (other, own, None):
            rival = view and results.Rival(crowded.standings.leaders[0], view)
            yield Exhibit("challenge result", results.result(crowded, result, rival), words)
    for line in (steps.CLOSED, steps.NOT_FOR_YOU, playing.USED_UP, playing.NOT_PLAYED):
        yield Exhibit("challenge refusal", note(line))
    yield from _days(new, language)


def _days(challenge, language):
    slow = scenes.opened(GAMES["chinesepoker"], (LONG_NAME,) * 3, is_slow=True)
    turn, offer = your_day.turn_button(view_of(slow, 0)), your_day.challenge_button(challenge)
    waiting = [
        each._replace(action=each.action._replace(turn=number))
        for number, each in enumerate([turn, offer] * 6)
    ]
    played = view_of(_played(steps.opened(DEALS[0], PLACE, HOST, (), None, NOW), 0), 0, language)
    for view, is_used_up in ((None, False), (None, True), (played, False)):
        day = your_day.board_part(view, 1, Habit(999, None, 999), is_used_up=is_used_up)
        yield Exhibit("your day", your_day.with_waiting(with_row(day, play_button(1)), waiting))
