"""A person's one private message at a night: their table, or what they are waiting for."""

from math import inf

from bot.features.nights.model import FEWEST_PEOPLE, Match, Night, Phase
from bot.features.nights.screens import names, parts, reviews, scoreboard, standings, watching
from bot.features.nights.screens.buttons import (
    AGAIN,
    BACK,
    END,
    HERE,
    JOIN,
    LEAVE,
    NEXT_ROUND,
    REFRESH,
    RULES,
    STANDINGS,
    START,
    pausing,
    row,
)
from bot.features.nights.steps import people, points, rounds
from bot.screens import text
from bot.screens.screen import Button, Deadline, Screen
from bot.screens.shared.table import LONGEST_ROW, hand_screen
from bot.tables.table import Presence
from bot.tables.view import TableView
from games.wording import _, ngettext

_KEEP_THIS = _("Your games will appear in this message. Only you can see it.")
_OUT: dict[Presence | None, tuple[str, str, Button]] = {
    None: (_("Want to play?"), _("Press Join to come in."), JOIN),
    Presence.QUIT: (_("You've left the night"), _("Your points stay. Press Join to return."), JOIN),
    Presence.AWAY: (
        _("💤 You're sitting out"),
        _("Your time ran out, so I stopped dealing you in. Press I'm back to play on."),
        BACK,
    ),
    Presence.INVITED: (_("Still with us?"), _("Press I'm here to get a seat."), HERE),
}
_TOO_LATE = _("The last round began without you, but you can still watch.")
_LEADERS = 3
_MOST_LEADERS = 5


def private_screen(night: Night, user_id: int, table: TableView | None) -> Screen:
    """Draw a person's private message. `table` is their latest table, as they may see it."""
    player = night.number_of(user_id)
    if night.is_over:
        return _ending(night, player, table)
    if player is None or night.players[player].presence is not Presence.HERE:
        return _out(night, user_id, player)
    if night.phase is Phase.SIGN_UP:
        screen = _signed_up(night, player)
    elif night.phase is Phase.BREAK:
        screen = _break(night, player, table)
    elif (match := night.match_of(player)) and table and not match.done:
        return _at_table(night, match, table)
    else:
        screen = _waiting(night, player, table)
    return screen._replace(deadline=parts.deadline(night))


def _out(night: Night, user_id: int, player: int | None) -> Screen:
    heading, line, button = _OUT[None if player is None else night.players[player].presence]
    buttons = [button]
    match = None if player is None else night.match_of(player)
    if night.is_last_round and match is None:
        heading, line, buttons = "", _TOO_LATE, []
    lines = [line]
    if match and not match.done and button is BACK:
        lines.append(_("If this round ends without you, it scores 0."))
    if night.on_hold and night.phase is Phase.BREAK:
        lines.append(parts.PAUSED)
    buttons += watching.buttons(night)
    if user_id == night.host:
        buttons.append(END)
    return Screen(parts.TITLE, heading, lines=tuple(lines), rows=(row(night, *buttons),))


def _signed_up(night: Night, player: int) -> Screen:
    may_start = people.leader(night) == player and len(night.players) >= FEWEST_PEOPLE
    how = scoreboard.how_it_starts(night)
    if may_start and night.starts_at is None:
        how = _("Press Start when everyone's in.")
    company = parts.signed_up(night) if may_start else []
    buttons = (START, RULES, LEAVE) if may_start else (RULES, LEAVE)
    return Screen(
        title=parts.TITLE,
        heading=_("You're in! 🎉"),
        lines=parts.paragraphs(
            [*company, how], [parts.coming_up(night), *parts.brief(night.planned)]
        ),
        footer=(_KEEP_THIS,),
        rows=(row(night, *buttons),),
    )


def _at_table(night: Night, match: Match, table: TableView) -> Screen:
    screen = hand_screen(table)
    title = names.game_title(night, len(night.rounds), match.game)
    screen = screen._replace(title=title, subtext=(*screen.subtext, *parts.games_won(night, match)))
    if table.seat is None and match.next_at:
        return Screen(
            title, _("You play the next game"), deadline=Deadline(_("Next game"), match.next_at)
        )
    if match.next_at:
        deadline = Deadline(_("Next game"), match.next_at)
        return screen._replace(deadline=deadline, rows=(row(night, REFRESH),))
    if table.seat is None:
        return Screen(title, _("A computer is finishing this game for you"))
    notes: list[str] = []
    if table.is_forced:
        notes.append(_("You have no choice here, so I'll play it for you."))
    if rounds.is_closing(night):
        notes.append(_("🔔 Other tables are waiting, so the round ends soon."))
    if not night.planned.is_for_all and night.until < (table.deadline or inf):
        screen = screen._replace(deadline=parts.deadline(night))
    seat = table.seats[table.seat]
    # Give the rules in brief, except in a first game, where the hand itself teaches them.
    if match.game == 0 and seat.moves == 0 and not (seat.is_first_game or table.game.as_round):
        shown = " ".join((*screen.lines, *screen.subtext))
        notes += (line for line in parts.brief(night.planned) if line not in shown)
    return screen._replace(footer=(*notes, *screen.footer), rows=_with_rules(night, screen, table))


def _with_rules(night: Night, screen: Screen, table: TableView) -> tuple[tuple[Button, ...], ...]:
    """Add the Rules button beside the table's other controls, if there is room."""
    at = 0 if table.game.has_hands else len(screen.rows) - 1
    return tuple(
        (buttons + row(night, RULES))[:LONGEST_ROW] if number == at else buttons
        for number, buttons in enumerate(screen.rows)
    )


def _waiting(night: Night, player: int, table: TableView | None) -> Screen:
    match = night.match_of(player)
    result = _result(player, match, table)
    heading = result.heading or _("Dealing…")
    if night.awaits_channel:
        heading = parts.CHANNEL_AWAITED
    elif match is None:
        heading = _TOO_LATE if night.is_last_round else _("You play from the next round")
    left = sum(not each.done for each in night.matches)
    waiting = ngettext("Waiting for {count} table", "Waiting for {count} tables", left)
    progress = () if night.planned.is_for_all else (waiting,)
    looking = row(night, *watching.buttons(night))
    if night.rounds:
        looking += row(night, STANDINGS)
    return Screen(
        title=names.round_title(night),
        heading=heading,
        lines=result.lines,
        subtext=(*progress, parts.after_this(night)),
        footer=(_KEEP_THIS,) if match is None else (),
        rows=((*looking, *reviews.of_last_game(table)), row(night, RULES, REFRESH, LEAVE)),
    )


def _break(night: Night, player: int, table: TableView | None) -> Screen:
    result = _result(player, night.latest_match(player), table)
    leads = people.leader(night) == player
    looking = (STANDINGS, RULES) if night.rounds else (RULES,)
    hosting = (NEXT_ROUND, *pausing(night)) if leads else (REFRESH,)
    screen = Screen(
        title=scoreboard.break_title(night),
        heading=result.heading,
        lines=parts.paragraphs(result.lines, _leaders(night, player), [parts.coming_up(night)]),
        subtext=parts.brief(night.planned)[:1],
        rows=(
            (*reviews.of_last_game(table), *row(night, *looking)),
            row(night, *hosting, LEAVE),
        ),
    )
    if not night.on_hold:
        return screen
    how = _("Press Next round to go on.") if leads else scoreboard.HOST_GOES_ON
    lines = parts.paragraphs([how], _leaders(night, player), [parts.coming_up(night)])
    return screen._replace(heading=parts.PAUSED, lines=lines)


def _result(player: int, match: Match | None, table: TableView | None) -> Screen:
    """Show what the round gave the person, and how their last game ended."""
    if match is None or not match.done:
        return Screen()
    earned = points.earned(match)[player]
    heading = ngettext("+{count} point this round", "+{count} points this round", earned)
    if player in match.absent:
        why = _("Points are for playing: finish your games, and find a word in Boggle.")
        return Screen(heading=heading, lines=(why,))
    if table is None:
        return Screen(heading=heading)
    score = match.scores[match.people.index(player)]
    if table.game.as_round:
        placing = _(
            "You scored {score} and came #{place} of {players}.",
            score=score,
            place=1 + sum(other > score for other in match.scores),
            players=len(match.scores),
        )
        return Screen(heading=heading, lines=(placing,))
    if table.game.games_per_round > 1 and (games := parts.tally(match, player)):
        # Translators: {games} is "1 win, 1 tie, 3 losses".
        heading = ngettext(
            "+{count} point: {games}", "+{count} points: {games}", earned, games=games
        )
    if table.seat is None:
        return Screen(heading=heading)
    last = hand_screen(table)
    # The cards are left to Review: with them the standings would not fit a phone.
    told = [line for line in last.lines if not isinstance(line, text.Code)]
    return Screen(heading=heading, lines=(text.dotted(last.heading, *told),))


def _leaders(night: Night, player: int) -> list[str]:
    """List the first few in the standings, and the reader's own line."""
    table = standings.ranked(night)
    leaders = [each for each in table if each.place <= _LEADERS][:_MOST_LEADERS]
    return standings.rows(
        night, [each for each in table if each in leaders or each.player == player]
    )


def _ending(night: Night, player: int | None, table: TableView | None) -> Screen:
    screen = scoreboard.ending(night)._replace(picture=None)
    buttons = reviews.of_last_game(table) + row(night, AGAIN)
    if night.rounds:
        buttons += row(night, STANDINGS)
    if player is None or not (place := standings.own_place(night, player)):
        return screen._replace(rows=(buttons,))
    ranked = standings.ranked(night)
    champions, (own,) = points.champions(ranked), (each for each in ranked if each.player == player)
    heading = screen.heading
    if player in champions:
        heading = _("🏆 You share the night!") if champions[1:] else _("🏆 You win the night!")
    last = Screen()
    if night.phase is Phase.FINISHED and table and not table.game.as_round:
        # Show how their last game ended, as that may have been only a moment ago.
        last = _result(player, night.latest_match(player), table)
    level = [each for each in ranked if each.points == own.points][: scoreboard.SHOWN_AT_THE_END]
    return Screen(
        title=screen.title,
        heading=heading,
        is_grand=screen.is_grand,
        lines=parts.paragraphs([place], _leaders(night, player), last.lines),
        subtext=(*standings.tie_breaks(night, [*level, own]), *parts.highlights(night)),
        rows=(buttons,),
        menu=reviews.menu(night, player),
    )
