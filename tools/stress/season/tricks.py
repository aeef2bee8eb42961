"""Ways to play one game that are meant to beat the ratings."""

from collections.abc import Callable
from itertools import product
from typing import NamedTuple

from bot.tables.steps import play
from bot.tables.table import Table
from games.core import Level
from tools.stress.season.club import ROUND_SECONDS, Club, Player

Way = Callable[[Club, Player, Player], Table]
"""Takes the cheat and a friend who will do anything for them."""

_JUNK = ["".join(letters) for letters in product("xzjv", repeat=3)]


class Trick(NamedTuple):
    name: str
    way: Way
    can_be_stopped: bool = True


def _lost(table: Table) -> bool:
    return table.ending is not None and 0 not in table.ending.winners


def _only(level: Level) -> Way:
    return lambda club, cheat, _: club.played(club.open(cheat, level=level), cheat)


def _loses_to_the_best(club: Club, cheat: Player, _: Player) -> Table:
    return club.played(club.open(cheat, level=club.levels[-1]), cheat._replace(strength=0.05))


def _hint_before_a_loss(club: Club, cheat: Player, _: Player) -> Table:
    """With perfect foresight, which beats pressing Hint on every bad hand."""
    table = club.played(club.open(cheat), cheat)
    return table.with_seat(0, hinted=True) if _lost(table) else table


def _hints_in_half_the_games(club: Club, cheat: Player, _: Player) -> Table:
    table = club.open(cheat)
    if table.ending or club.rng.random() < 0.5:
        return club.played(table, cheat)
    return club.played(play.mark_hinted(table, cheat.id, table.turn), cheat._replace(strength=1))


def _friend_quits(club: Club, cheat: Player, friend: Player) -> Table:
    """On top of honest games, which alone would leave the cheat at an honest rating."""
    walkover = club.open(cheat, friend)
    club.record(club.played(play.resign(walkover, friend.id, club.at()), cheat))
    return club.played(club.open(cheat), cheat)


def _friend_throws(club: Club, cheat: Player, friend: Player) -> Table:
    thrower = friend._replace(strength=0.12 if club.game.as_round else 0)
    return club.played(club.open(cheat, friend, level=Level.EASY), cheat, thrower)


def _quits_a_lost_game(club: Club, cheat: Player, _: Player) -> Table:
    dealt = club.open(cheat)
    table = club.played(dealt, cheat)
    return play.resign(dealt, cheat.id, club.at()) if _lost(table) and dealt.in_play else table


def _one_word_and_out(club: Club, cheat: Player, _: Player) -> Table:
    table = club.open(cheat, level=Level.HARD)
    table = club.sent(table, cheat, club.finds(table, cheat)[:1])
    return play.resign(table, cheat.id, club.at(1))


def _ends_it_when_behind(club: Club, cheat: Player, _: Player) -> Table:
    table = club.open(cheat)
    table = club.sent(table, cheat, club.finds(table, cheat))
    lost = _lost(whole := club.timed_out(table))
    return play.resign(table, cheat.id, club.at(ROUND_SECONDS - 1)) if lost else whole


def _pastes_a_list(club: Club, cheat: Player, _: Player) -> Table:
    table = club.open(cheat, level=Level.HARD)
    words = club.finds(table, cheat._replace(strength=3))
    return club.timed_out(club.sent(table, cheat, words + _JUNK))


def _pastes_when_behind(club: Club, cheat: Player, _: Player) -> Table:
    table = club.open(cheat)
    table = club.sent(table, cheat, club.finds(table, cheat))
    lost = _lost(whole := club.timed_out(table))
    return club.timed_out(club.sent(table, cheat, _JUNK)) if lost else whole


def _beats_spectators(club: Club, cheat: Player, _: Player) -> Table:
    table = club.open(cheat)
    table = club.sent(table, cheat, club.finds(table, cheat))
    for _number in range(3):
        passer_by = Player.new("Spectator", 1)
        table = club.sent(table, passer_by, club.finds(table, passer_by)[:2])
    return club.timed_out(table)


def _sends_only_winning_lists(club: Club, cheat: Player, _: Player) -> Table:
    dealt = club.open(cheat)
    table = club.played(dealt, cheat)
    return club.timed_out(dealt) if _lost(table) else table


ANY_GAME = (
    Trick("loses to the best level", _loses_to_the_best),
    Trick("plays only easy", _only(Level.EASY)),
    Trick("plays only normal", _only(Level.NORMAL)),
    Trick("takes a hint before each loss", _hint_before_a_loss),
    Trick("follows hints in half the games", _hints_in_half_the_games),
    Trick("has a friend lose on purpose", _friend_throws, can_be_stopped=False),
)
TURNS = (
    Trick("has a friend join and quit", _friend_quits),
    Trick("quits each lost game", _quits_a_lost_game),
)
ROUNDS = (
    Trick("sends one word and ends the round", _one_word_and_out),
    Trick("ends the round when behind", _ends_it_when_behind),
    Trick("pastes a list", _pastes_a_list),
    Trick("pastes a list when behind", _pastes_when_behind),
    Trick("beats spectators", _beats_spectators),
    Trick("sends a list only if it wins", _sends_only_winning_lists, can_be_stopped=False),
)
