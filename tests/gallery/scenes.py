"""Tables at each stage of each game. They are made once, and drawn in every language."""

from functools import cache
from random import Random

from msgspec.structs import replace

from bot.features.daily import steps as daily
from bot.store.ids import COMPUTERS
from bot.store.rows import GuildSettings
from bot.tables.steps import hunts as hunt_steps
from bot.tables.steps import lobby, play, rounds
from bot.tables.table import (
    Cause,
    Ending,
    Event,
    Fit,
    Gain,
    Moment,
    Notice,
    Person,
    Presence,
    Request,
    Retry,
    Series,
)
from games.boggle.solver import words_on
from games.core import Level
from games.registry import GAMES

BIG = 2**63 - 1
NOW = 1_800_000_000
NAMES = ("Ann", "Bob", "Cat")
LONG_NAME = "`" * 32
"""As long as a name can be, and twice that once it is escaped."""
RICHEST_BOARD = ("rscls", "deiae", "gntrp", "iaeso", "lmidc")
JUNK = ("qq", "zzzz", "pizzazz")
"""Too short, not a word, and not on the board."""
PLACE = lobby.Place(BIG, 1, 2, GuildSettings())


def moment(seed=0):
    return Moment(NOW, Random(seed))


def opened(game, names, seed=0, options=(), **request):
    """The first person opens it, and the others join."""
    people = [Person(BIG - at, name, is_new=not seed) for at, name in enumerate(names)]
    request = {"invited": tuple(person.id for person in people[1:])} | request
    request = Request(Level.EASY, dict(options), **request)
    table = lobby.open_table(game, PLACE, people[0], request, moment(seed))
    for person in people[1:]:
        table = lobby.join(table, person, moment(seed))
    return table


def each_turn(table, seed=0):
    game, at = table.game, moment(seed)
    while not table.ending:
        yield table
        chosen = game.choose(game.view(table.state, table.to_move), Level.EASY, at.rng)
        table = play.move(table, table.seats[table.to_move].user_id, chosen, table.turn, at)
    yield table


def endings(table):
    """Every way to end, with as much as can be said about it."""
    seats = tuple(range(len(table.seats)))
    bests = [{"best_streak": 10}, {"best_score": 100}, {"is_first_win_on_hard": True}]
    bests[0] |= {"best_rank": 9} if table.game.as_round else {}
    gains = {at: Gain(1000, -100, **bests[at % 3]) for at in table.people}
    series = Series({seat.user_id or COMPUTERS: 10 for seat in table.seats}, ties=10)
    for cause in Cause if table.ending and table.ending.cause is Cause.PLAYED else ():
        for winners in (seats[:1], seats) if cause in (Cause.PLAYED, Cause.RESIGNED) else ((),):
            ending = Ending(cause, winners, gains=gains)
            yield replace(table, ending=ending, series=None if table.game.as_round else series)


def absences(table):
    for event in Event:
        away = table.with_seat(0, presence=Presence.AWAY, missed=2, hinted=True)
        yield replace(away, notice=Notice(event, 0))


def second_tries(table):
    for is_found in (None, True, False):
        tried = replace(table, fit=Fit(0.5, 1000) if table.game.strengths else None)
        yield replace(tried, retry=Retry(0, (), is_found)).with_seat(0, is_first_game=False)


@cache
def turn_games():
    """A name and a table each."""
    scenes = []
    for game in (game for game in GAMES.values() if not game.as_round):
        choices = [{option.name: value} for option in game.options for value in option.values]
        casts = (NAMES[:1], NAMES[: game.seats], (LONG_NAME,) * game.seats)
        for seed, names in enumerate(casts * (1 if game.seats > 2 else 3)):
            options = choices[seed % len(choices)] if choices else {}
            *turns, last = each_turn(opened(game, names, seed, options), seed)
            scenes += [(f"{game.name}, in play", each) for each in turns[:: 1 + len(turns) // 6]]
            scenes.append((f"{game.name}, over", last))
            if seed == 0:
                scenes += [(f"{game.name}, second try", each) for each in second_tries(turns[0])]
            if seed == 2:
                scenes += [(f"{game.name}, someone away", each) for each in absences(turns[-1])]
                scenes += [(f"{game.name}, other endings", each) for each in endings(last)]
                again = lobby.rematch(last, PLACE, Person(BIG, names[0]), moment())
                scenes.append((f"{game.name}, rematch", again))
        for seed in range(3):
            slow = opened(game, (LONG_NAME,) * game.seats, seed, is_slow=True)
            scenes += [(f"{game.name}, slow", each) for each in list(each_turn(slow, seed))[::-3]]
        waiting = opened(game, NAMES[:1], invited=(1,), open_to_all=True, is_slow=True)
        scenes.append((f"{game.name}, slow lobby", waiting))
        waiting = opened(game, NAMES[:1], invited=(1,), open_to_all=True)
        scenes.append((f"{game.name}, lobby", waiting))
        for cause in (Cause.CANCELLED, Cause.DECLINED, Cause.LAPSED, Cause.CALLED_OFF):
            scenes.append((f"{game.name}, closed lobby", waiting.ended(cause, NOW)))
    return scenes


@cache
def boggle_round(rules, names):
    """On the richest board, with every word found, some twice, and every kind of refusal."""
    game = GAMES["boggle"]
    table = opened(game, names[:1], options={"rules": rules, "size": 5})
    words = sorted(words_on(RICHEST_BOARD), key=lambda word: (-len(word), word))
    plan = tuple((1.0, word) for word in words[:300:5])
    plan = None if table.is_hunt else plan
    table = replace(table, state=replace(table.state, board=RICHEST_BOARD, plan=plan))
    for at, name in enumerate(names):
        found = [*words[at :: max(len(names), 20)], *words[:20], *JUNK]
        table = rounds.send(
            table, Person(BIG - at, name), game.form_sent(" ".join(found), NOW, NOW)
        )
    return table


def after(table, seconds):
    state = table.game.tick(table.state, NOW + seconds)
    return play.settle(replace(table, state=state), moment())


@cache
def rounds_of_boggle():
    scenes = []
    for rules in ("race", "paper", "party"):
        for names in (NAMES[:1], NAMES, (LONG_NAME,) * 30):
            table = boggle_round(rules, names)
            scenes.append(
                (f"boggle, {rules}, in play", after(table, 180 if names == NAMES else 10))
            )
            scenes.append((f"boggle, {rules}, over", after(table, 200)))
    ways = (Cause.PLAYED, Cause.STOPPED)
    others = [each for each in endings(scenes[-1][1]) if each.ending.cause in ways]
    scenes += [("boggle, other endings", each) for each in others]
    return scenes


@cache
def hunts():
    return [("boggle, together", each) for each in _hunts()]


def _hunts():
    new = opened(GAMES["boggle"], NAMES[:1], options={"rules": "together"})
    yield replace(new, state=replace(new.state, board=RICHEST_BOARD))
    for names in (NAMES, (LONG_NAME,) * 12):
        table = boggle_round("together", names)
        for _ in range(3):
            table = hunt_steps.hint(table, BIG, moment())
        yield table
        yield after(table, 2 * 24 * 3600)
        everything = table.game.typed(" ".join(sorted(boggle_words())), NOW)
        yield hunt_steps.send(table, Person(BIG, names[0]), everything, moment())
    ended = after(boggle_round("race", NAMES), 200)
    own = hunt_steps.keep_going(ended, PLACE, Person(BIG, NAMES[0]), moment())
    yield own
    yield play.resign(own, BIG, moment())


@cache
def boggle_words():
    return words_on(RICHEST_BOARD) | frozenset(JUNK)


def attempt(board, day, user_id=BIG):
    """An attempt at the daily board, just begun."""
    place = lobby.Place(BIG, BIG, BIG, GuildSettings())
    return daily.attempt(board, day, place, Person(user_id, NAMES[0]), moment())
