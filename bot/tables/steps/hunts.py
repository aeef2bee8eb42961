"""Steps in a hunt: the channel's board for a day, or one person's after a round."""

from msgspec.structs import replace

from bot.tables.refusals import NOT_OVER, NOT_YOUR_TABLE, UNKNOWN_BUTTON, Refused
from bot.tables.steps import lobby, play, rounds
from bot.tables.table import Moment, Person, Request, Table, derived_id
from bot.tables.terms import OWN_HUNT_TERMS
from games.wording import _

NO_HINTS_YET = _("Others can still play this board, so there are no hints yet.")


def own_id(ended: Table, user_id: int) -> int:
    """Return the id of a person's hunt of a round's board. A second tap thus finds the first's."""
    return derived_id(f"{user_id} keeps going after {ended.id}")


def keep_going(ended: Table, place: lobby.Place, person: Person, at: Moment) -> Table:
    game, seat = rounds.round_of(ended), ended.seat_of(person.id)
    if ended.is_hunt or not game.hunt_options:
        raise Refused(UNKNOWN_BUTTON)
    if seat is None and not ended.is_shared:
        raise Refused(NOT_YOUR_TABLE)
    if not ended.ending:
        raise Refused(NOT_OVER)
    return lobby.open_at(
        game,
        place._replace(table_id=own_id(ended, person.id)),
        person,
        at,
        state=game.hunt_from(ended.state, len(ended.seats) if seat is None else seat, at.now),
        computers=0,
        terms=OWN_HUNT_TERMS,
        request=Request(options={**ended.options, **game.hunt_options}),
    )


def secret_until(table: Table, opens_at: float, now: float) -> Table:
    """Keep back all that would give a word away while others can still play the board."""
    opens_at = opens_at if now < opens_at else 0
    if opens_at == table.terms.review_opens_at:
        return table
    return replace(table, terms=replace(table.terms, review_opens_at=opens_at))


def send(table: Table, person: Person, move: object, at: Moment) -> Table:
    """Send words to a round of any kind. Only a hunt can be ended by them."""
    sent = rounds.send(table, person, move)
    if sent is table or not sent.is_hunt:
        return sent
    return play.settle(secret_until(sent, sent.terms.review_opens_at, at.now), at)


def hint(table: Table, user_id: int, at: Moment) -> Table:
    play.require_in_play(table)
    rounds.seat_for(table, user_id)
    if at.now < table.terms.review_opens_at:
        raise Refused(NO_HINTS_YET)
    state = rounds.round_of(table).with_hint(table.state, at.now)
    return table if state == table.state else replace(table, state=state)
