"""A person's one private message at a night: their table, or what they are waiting for."""

from bot.nights import points
from bot.nights.night import FEWEST_PEOPLE, Match, Night, Phase
from bot.nights.steps import people
from bot.screens.nights import names, parts, reviews, scoreboard
from bot.screens.nights.buttons import (
    AGAIN,
    BACK,
    END,
    JOIN,
    LEAVE,
    NEXT_ROUND,
    REFRESH,
    RULES,
    START,
    row,
)
from bot.screens.screen import Button, Deadline, Screen
from bot.screens.shared.table import hand_screen
from bot.tables.table import Presence
from bot.tables.view import TableView
from games.wording import _, ngettext

_KEEP_THIS = _("Your games will appear in this message. Only you can see it.")
_ALL_SHOWN_UP_TO = 6
"""In a larger night the standings are cut to the top three and the reader's own line."""
_ROW = 5


def private_screen(night: Night, user_id: int, table: TableView | None) -> Screen:
    """`table` is the person's latest, as they may see it."""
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
    if player is None:
        line, status, verb = _("You are not in this night."), _("Press Join to play."), JOIN
    elif night.players[player].presence is Presence.QUIT:
        line, status, verb = _("You have left. Your points stay."), _("Press Join to play."), JOIN
    else:
        line = _("You ran out of time twice in a row, so you are sitting out.")
        status, verb = _("Press I'm back to play."), BACK
    buttons = row(night, verb, *[END] * (user_id == night.host))
    return Screen(parts.TITLE, lines=(line,), heading=status, rows=(buttons,))


def _signed_up(night: Night, player: int) -> Screen:
    leads, is_ready = people.leader(night) == player, len(night.players) >= FEWEST_PEOPLE
    if not is_ready:
        status = _("Waiting for someone else to press Join.")
    elif night.starts_at is not None:
        status = _("The night starts by itself.")
    elif leads:
        status = _("Press Start when everyone is in.")
    else:
        status = _("Waiting for {name} to press Start.", name=parts.leader_name(night))
    welcome = parts.signed_up(night) if leads else [_("You are signed up.")]
    return Screen(
        title=parts.TITLE,
        lines=parts.paragraphs(welcome, parts.coming_up(night)),
        heading=status,
        footer=(_KEEP_THIS,),
        rows=(row(night, *[START] * (leads and is_ready), RULES, LEAVE),),
    )


def _at_table(night: Night, match: Match, table: TableView) -> Screen:
    screen, games = hand_screen(table), table.game.games_per_round
    title, lines = names.game_title(night, len(night.rounds), match.game), screen.lines
    if games > 1:
        lines += (_("Games won: {scores}", scores=parts.score(night, match)),)
    screen = screen._replace(title=title, lines=lines)
    if match.next_at:
        deadline = Deadline(_("Next game"), match.next_at)
        return screen._replace(deadline=deadline, rows=(row(night, REFRESH),))
    if table.seat is None:
        return Screen(title, heading=_("A computer is finishing this game for you. Please wait."))
    if night.item.is_for_all:
        how = _("Press Enter words, or reply to the grid in the channel.")
        screen = screen._replace(heading=how if table.takes_chat else _("Press Enter words."))
    seat = table.seats[table.seat]  # in a first game, the hand itself teaches the rules
    is_fresh = match.game == 0 and seat.moves == 0 and not seat.is_first_game
    brief = [line for line in parts.brief(night.item) if is_fresh and line not in lines]
    return screen._replace(footer=(*brief, *screen.footer), rows=_with_rules(night, screen, table))


def _with_rules(night: Night, screen: Screen, table: TableView) -> tuple[tuple[Button, ...], ...]:
    """Beside the table's other controls, if there is room."""
    at = 0 if table.game.has_hands else len(screen.rows) - 1
    return tuple(
        (buttons + row(night, RULES))[:_ROW] if number == at else buttons
        for number, buttons in enumerate(screen.rows)
    )


def _waiting(night: Night, player: int, table: TableView | None) -> Screen:
    match = night.match_of(player)
    if night.awaits_channel:
        status = scoreboard.CHANNEL_AWAITED
    elif match:
        status = _("Waiting for the other tables to finish.")
    elif len(night.rounds) + 1 < len(night.programme):
        status = _("You play from the next round.")
    else:
        status = _("The last round has begun, so you can only watch.")
    result = _result(player, match, table)
    return Screen(
        title=names.round_title(night),
        board=result.board,
        lines=parts.paragraphs(result.lines, parts.tables(night), parts.after_this(night)),
        heading=status,
        footer=(_KEEP_THIS,) * (match is None),
        rows=((*reviews.of_last_game(table), *row(night, RULES, REFRESH)), row(night, LEAVE)),
    )


def _break(night: Night, player: int, table: TableView | None) -> Screen:
    result = _result(player, night.latest_match(player), table)
    leads = people.leader(night) == player
    return Screen(
        title=scoreboard.break_title(night),
        board=result.board,
        lines=parts.paragraphs(result.lines, _standings(night, player), parts.coming_up(night)),
        heading=_("Wait here, or press Next round to go on now.")
        if leads
        else _("Wait here: your next game will appear by itself."),
        rows=(
            (*reviews.of_last_game(table), *row(night, RULES, REFRESH)),
            row(night, *[NEXT_ROUND] * leads, LEAVE),
        ),
    )


def _result(player: int, match: Match | None, table: TableView | None) -> Screen:
    """How the person's last game ended, and what the round gave them."""
    if match is None or not match.done:
        return Screen()
    earned = points.earned(match)[player]
    worth = ngettext(
        "This round gives you {count} point.", "This round gives you {count} points.", earned
    )
    if player in match.absent:
        worth = _("A computer finished this round for you, so it gives you no points.")
    if table is None:
        return Screen(lines=(worth,))
    score = match.scores[match.people.index(player)]
    if table.game.as_round:
        placing = _(
            "You scored {score} and came #{place} of {players}.",
            score=score,
            place=1 + sum(other > score for other in match.scores),
            players=len(match.scores),
        )
        return Screen(lines=(placing, worth))
    last, games = hand_screen(table), table.game.games_per_round
    won = ngettext(
        "You won {count} game of {games}.",
        "You won {count} games of {games}.",
        score,
        games=match.game + 1,
    )
    return Screen(board=last.board, lines=(*last.lines, last.heading, *[won] * (games > 1), worth))


def _standings(night: Night, player: int) -> list[str]:
    table = points.standings(night)
    if len(table) > _ALL_SHOWN_UP_TO:
        table = [each for at, each in enumerate(table) if at < 3 or each.player == player]
    return parts.standings(night, table)


def _ending(night: Night, player: int | None, table: TableView | None) -> Screen:
    screen = scoreboard.ending(night)._replace(picture=None)
    rows = ((*reviews.of_last_game(table), *row(night, AGAIN)),)
    if player is None or not night.rounds:
        return screen._replace(rows=rows)
    result = _result(player, night.latest_match(player), table)
    lines = parts.paragraphs(result.lines, _standings(night, player), parts.highlights(night))
    return screen._replace(
        board=result.board, lines=lines, rows=rows, menu=reviews.menu(night, player)
    )
