"""What every game must satisfy. A game in the registry is tested here with nothing added."""

from random import Random

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from bot.discord_app import custom_ids
from bot.discord_app.messages import rendering
from bot.screens.game import screen_for
from bot.screens.screen import Verb, note
from bot.screens.shared.table import hand_screen, hint_line, rules_screen, table_screen, with_note
from bot.store.ids import COMPUTERS
from bot.store.rows import GuildSettings
from bot.tables import saving
from bot.tables.service import document_of
from bot.tables.steps import deadlines, lobby, play, rounds
from bot.tables.table import Moment, Person, Request, Series
from bot.tables.view import view_of
from games.cards import Card
from games.core import IllegalMove, Level
from games.registry import GAMES
from tests.leaks import leaks, running_states
from tests.limits import WORST_NAMES, assert_fits

BIGGEST_ID = 2**63 - 1
LONGEST_GAME = 500

pytestmark = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def for_many_games(test):
    return settings(max_examples=12)(given(seed=st.integers(0, 2**32))(test))


def playthrough(game, seed):
    """Every position of a random game, with any number of people at the table."""
    rng = Random(seed)
    now = 1_800_000_000.0
    timed = game.as_round is not None
    people = [Person(BIGGEST_ID - at, rng.choice(WORST_NAMES)) for at in range(game.seats)]
    host, *guests = people[: 1 if timed else rng.randint(1, game.seats)]
    options = {option.name: rng.choice(option.values) for option in game.options}
    request = Request(Level.NORMAL, options, tuple(guest.id for guest in guests))
    place = lobby.Place(BIGGEST_ID, 1, 2, GuildSettings())
    table = lobby.open_table(game, place, host, request, Moment(now, rng))
    for guest in guests:
        table = lobby.join(table, guest, Moment(now, rng))
    for _ in range(LONGEST_GAME):
        yield table
        if table.ending:
            return
        if timed:
            person = rng.choice(people)
            moves = game.legal_moves(game.view(table.state, rounds.seat_for(table, person.id)))
            table = rounds.send(table, person, rng.choice(moves)) if moves else table
            now += 4 * 3600 if table.is_hunt else 20
            table = deadlines.tick(table, Moment(now, rng))
        else:
            move = rng.choice(game.legal_moves(game.view(table.state, table.to_move)))
            user_id = table.seats[table.to_move].user_id
            table = play.move(table, user_id, move, table.turn, Moment(now, rng))
    raise AssertionError("the game did not end")


def cards_in(value):
    if isinstance(value, Card):
        return [value]
    if isinstance(value, msgspec.Struct):
        value = msgspec.structs.astuple(value)
    return [card for part in value for card in cards_in(part)] if isinstance(value, tuple) else []


@for_many_games
def test_a_game_ends_with_a_winner_or_a_tie(game, seed):
    *earlier, last = playthrough(game, seed)
    assert all(game.winners(table.state) is None for table in earlier)
    assert set(last.ending.winners) <= set(range(len(last.seats)))
    assert last.ending.winners or last.is_hunt
    assert game.to_move(last.state) is None


@for_many_games
def test_legal_moves_apply_and_others_are_refused(game, seed):
    tables = list(playthrough(game, seed))
    seen = [game.legal_moves(game.view(table.state, table.to_move or 0))[:9] for table in tables]
    candidates = list(dict.fromkeys(move for moves in seen for move in moves))[:25]
    for table in (*tables[:-1:3], tables[-1]):
        for seat in range(game.seats):
            legal = game.legal_moves(game.view(table.state, seat))
            for move in candidates:
                if move in legal and table.to_move in (seat, None) and not table.ending:
                    assert game.play(table.state, seat, move) != table.state
                elif table.ending or (
                    game.is_turn(move) and (move not in legal or seat != table.to_move)
                ):
                    with pytest.raises(IllegalMove, match=r"^[A-Z].+\.$"):
                        game.play(table.state, seat, move)


@for_many_games
def test_a_table_survives_saving(game, seed):
    for table in playthrough(game, seed):
        assert saving.decode(document_of(table, 0).data) == table


@for_many_games
def test_no_card_is_duplicated_or_lost(game, seed):
    first, *later = (sorted(cards_in(table.state)) for table in playthrough(game, seed))
    assert all(cards == first for cards in later)


def test_no_view_gives_a_secret_away(game):
    assert leaks(game, game.with_defaults({})) == []
    for option in game.options:
        for value in option.values:
            options = game.with_defaults({option.name: value})
            if isinstance(value, str) and value != option.default and not game.preparation(options):
                assert leaks(game, options) == []


def test_the_rules_can_be_shown_for_any_options(game):
    for seed in range(6):
        options = {option.name: Random(seed).choice(option.values) for option in game.options}
        screen = screen_for(game.name)
        assert_fits(rules_screen(game, options))
        assert_fits(note(*screen.brief(options), *screen.variant(options)))


@for_many_games
def test_a_forced_move_is_the_only_legal_one(game, seed):
    for state in running_states(game, game.with_defaults({}), Random(seed)):
        view = game.view(state, game.to_move(state) or 0)
        if (forced := game.forced_move(view)) is not None:
            assert [*game.legal_moves(view)] == [forced]


@for_many_games
def test_every_screen_fits_discord_and_a_phone(game, seed):
    for table in playthrough(game, seed):
        series = Series({seat.user_id or COMPUTERS: 9999 for seat in table.seats}, 9999)
        table = replace(table, series=series, turn=table.turn + 1000).with_seat(0, hinted=True)
        assert_fits(table_screen(view_of(table, None)))
        for seat in table.people:
            hand = hand_screen(view_of(table, seat))
            assert_fits(hand)
            for button in (button for row in hand.rows for button in row):
                if button.action.verb == Verb.PAGE:
                    assert_fits(hand_screen(view_of(table, seat), button.action.detail))


@for_many_games
def test_every_legal_turn_has_a_button(game, seed):
    for table in playthrough(game, seed):
        if (seat := table.to_move) is None:
            continue
        seen = view_of(table, seat)
        first = hand_screen(seen) if game.has_hands else table_screen(seen)
        actions = [button.action for row in first.rows for button in row if button.enabled]
        for page in [action.detail for action in actions if action.verb == Verb.PAGE]:
            rows = hand_screen(seen, page).rows
            actions += [button.action for row in rows for button in row if button.enabled]
        offered = {
            custom_ids.detail(custom_ids.decode(custom_ids.encode(action)), game.move_type)
            for action in actions
            if action.verb == Verb.MOVE
        }
        assert offered == set(game.legal_moves(seen.game_view))


def test_every_hint_can_be_worded(game):
    for seed in range(3):
        for table in list(playthrough(game, seed))[:-1:2]:
            seen = view_of(table, table.to_move or 0)
            line = hint_line(game, game.hint(seen.game_view, Random(seed)))
            assert line in rendering.content(with_note(hand_screen(seen), line), "en")
