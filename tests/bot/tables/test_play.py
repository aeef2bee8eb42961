from random import Random

from bot.store.rows import GuildSettings
from bot.tables.steps import lobby, play
from bot.tables.table import Moment, Person, Request
from games.core import Level
from games.registry import GAMES


def test_a_reply_thought_out_for_an_earlier_position_is_dropped():
    game, at = GAMES["chinesepoker"], Moment(0, Random(0))
    place, request = lobby.Place(1, 1, 1, GuildSettings()), Request(Level.HARD, {})
    tables = (lobby.open_table(game, place, Person(1, "Ann"), request, at) for _ in range(99))
    seen = next(table for table in tables if table.to_move == 1)
    reply = game.legal_moves(game.view(seen.state, 1))[0]

    moved_on = play.computer_moves(seen, seen, [(reply, seen.level)], at)
    assert moved_on.to_move == 2
    assert play.computer_moves(moved_on, seen, [(reply, seen.level)], at) is moved_on
    resigned = play.resign(seen, 1, at)
    assert play.computer_moves(resigned, seen, [(reply, seen.level)], at) is resigned
