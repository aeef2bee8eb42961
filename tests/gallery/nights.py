"""A night in each phase, with three people and with thirty."""

from functools import cache

from msgspec.structs import replace

from bot.features.nights.model import Find, Invitation, Phase
from bot.features.nights.screens import notes, scoreboard, standings, watching
from bot.features.nights.screens.private import private_screen
from bot.features.nights.steps import people, rounds
from bot.store.ids import NOBODY
from bot.tables.table import Presence, Reach
from bot.tables.view import view_of
from games.boggle.solver import words_on
from tests.bot.features.nights.evening import Evening
from tests.gallery import Exhibit, scenes


def played(evening):
    """The night and its tables, whenever it has reached a new kind of moment."""
    seen = set()
    yield evening.night, {}
    evening.start()
    while True:
        night = evening.night
        kind = (len(night.rounds), night.phase, *((m.in_play, m.done) for m in night.matches[:2]))
        if kind not in seen:
            seen.add(kind)
            yield night, dict(evening.tables)
        if night.is_over:
            return
        if night.phase is Phase.BREAK:
            evening.do(people.next_round, 1, len(night.rounds))
        else:
            evening.step(6)


def scored_at_once(evening):
    """Every round is won by the first at each table."""
    night = replace(evening.night, best_find=Find(0, "quit"))
    yield night
    while not night.is_over:
        night = rounds.begin(night, evening.at)
        matches = [
            replace(match, scores=tuple(range(len(match.scores), 0, -1)), absent=(), done=True)
            for match in night.matches
        ]
        yield (night := replace(night, matches=tuple(matches)))
        yield (night := rounds.scored(night, scenes.NOW))


@cache
def moments():
    small = list(played(Evening(3, name=lambda number: scenes.NAMES[number - 1])))
    sign_up, first_round, (after_it, _) = small[0][0], small[1][0], small[2]
    scheduled = replace(sign_up, starts_at=scenes.NOW, reach=Reach.TOKENS)
    deserted = replace(
        after_it, players=tuple(replace(each, presence=Presence.QUIT) for each in after_it.players)
    )
    everyone = Invitation(1, 0, (2**63,) * 500, role_id=2**63, has_lost_role=True)
    booked = {"host": NOBODY, "starts_at": scenes.NOW, "invitation": everyone}
    others = [
        scheduled,
        replace(scheduled, phase=Phase.BREAK),
        replace(scheduled, phase=Phase.BREAK).with_player(0, presence=Presence.INVITED),
        replace(first_round, on_hold=True),
        replace(after_it, on_hold=True),
        replace(sign_up, players=()),
        replace(scheduled, is_ahead=True, touched_at=scenes.NOW),
        replace(Evening(30, rounds=8, name=lambda _: scenes.LONG_NAME).night, **booked),
        replace(first_round, awaits_channel=True),
        after_it.with_player(0, presence=Presence.AWAY),
        deserted,
        *(rounds.ended(sign_up, phase, 0) for phase in (Phase.LAPSED, Phase.MISSED, Phase.STOPPED)),
        rounds.ended(after_it, Phase.STOPPED, 0),
        *list(scored_at_once(Evening(30, rounds=8, name=lambda _: scenes.LONG_NAME)))[-7:],
    ]
    return small + [(night, {}) for night in others]


def exhibits(language):
    for night, tables in moments():
        name = f"night of {len(night.players)}, {night.phase}"
        grids = [table for table in tables.values() if table.game.as_round]
        found = [night.best_find.word] if night.best_find else []
        data = frozenset(found).union(*(words_on(grid.state.board) for grid in grids))
        yield Exhibit(f"scoreboard: {name}", scoreboard.scoreboard(night), data)
        for grid in (grid for grid in grids if grid.in_play):
            with_grid = scoreboard.scoreboard(night, view_of(grid, None, language))
            yield Exhibit(f"scoreboard: {name}, with its grid", with_grid, data)
        for user_id in (1, 3):
            match = night.latest_match(user_id - 1)
            table = match and tables.get(match.table_id)
            view = table and view_of(table, table.seat_of(user_id), language)
            yield Exhibit(f"my table: {name}", private_screen(night, user_id, view), data)
        for match in night.matches[: len(watching.buttons(night)) * bool(tables)]:
            view = view_of(tables[match.table_id], None, language)
            yield Exhibit(f"watching: {name}", watching.screen(night, match, view), data)
        if night.phase is not Phase.PLAY:
            yield Exhibit(f"standings: {name}", standings.in_full(night, 1, None), data)
        if night.phase in (Phase.BREAK, Phase.PLAY):
            yield Exhibit(f"call: {name}", scoreboard.call(night, (scenes.BIG,) * 30))
    sign_up = moments()[0][0]
    yield Exhibit("night: last call", scoreboard.last_call(scenes.BIG, (scenes.BIG,), scenes.NOW))
    yield Exhibit("night: rules", notes.rules(sign_up))
    yield Exhibit("question: end the night", notes.confirm_ending(sign_up))
