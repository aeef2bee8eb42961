"""A night's one public message, and the call to those whom it cannot reach in private."""

from bot.nights import points
from bot.nights.night import FEWEST_PEOPLE, Night, Phase
from bot.screens.nights import names, parts
from bot.screens.nights.buttons import (
    AGAIN,
    END,
    JOIN,
    LEAVE,
    MY_TABLE,
    NEXT_ROUND,
    RULES,
    START,
    row,
)
from bot.screens.reviews.standings import picture
from bot.screens.screen import CALLED, Call, Screen, Verb
from bot.screens.shared.controls import control
from bot.screens.shared.table import table_screen
from bot.tables.table import Reach
from bot.tables.view import TableView
from games.wording import _, joined

_HOW_IT_GOES = _("Each round is worth up to 10 points. You can join or leave at any time.")
_NO_ALARM = _(
    "I cannot post here by myself. If nobody has pressed a button lately, "
    "the night starts at the first press after that time."
)
DESERTED = _("Nobody is playing. Press Join to go on.")
CHANNEL_AWAITED = _("Waiting for the round that is already running in this channel to end.")


def scoreboard(night: Night, grid: TableView | None = None) -> Screen:
    """`grid` is a round that has no public message of its own."""
    if night.is_over:
        return ending(night)
    if grid:
        return _with_grid(night, grid)
    screen = {Phase.SIGN_UP: _sign_up, Phase.BREAK: _break, Phase.PLAY: _round}[night.phase](night)
    status = CHANNEL_AWAITED if night.awaits_channel else screen.heading
    return screen._replace(heading=status, deadline=parts.deadline(night))


def _sign_up(night: Night) -> Screen:
    leader, scheduled = parts.leader_name(night), night.starts_at is not None
    if len(night.players) < FEWEST_PEOPLE or leader is None:
        status = _("Press Join to play. It takes two or more.")
    elif scheduled:
        status = _("Press Join to play. The night starts by itself.")
    else:
        status = _("Press Join to play. {name} presses Start when everyone is in.", name=leader)
    return Screen(
        title=parts.TITLE,
        lines=parts.paragraphs(parts.rounds(night), parts.signed_up(night)),
        heading=status,
        footer=(_HOW_IT_GOES, *[_NO_ALARM] * (scheduled and night.reach is Reach.TOKENS)),
        rows=(row(night, JOIN, LEAVE, START), row(night, MY_TABLE, RULES, END)),
    )


def _round(night: Night) -> Screen:
    standings = parts.standings(night, points.standings(night))
    return Screen(
        title=joined(" · ", (parts.TITLE, names.round_title(night))),
        lines=parts.paragraphs(
            parts.brief(night.item), parts.tables(night), standings, parts.after_this(night)
        ),
        heading=_("Press My table to play, or Join to come in next round.")
        if len(night.rounds) + 1 < len(night.programme)
        else _("Press My table to play."),
        rows=(row(night, MY_TABLE, RULES), row(night, JOIN, LEAVE, END)),
    )


def _with_grid(night: Night, grid: TableView) -> Screen:
    """The round's own scores take the room of the standings."""
    screen = table_screen(grid)
    return screen._replace(
        title=joined(" · ", (parts.TITLE, names.round_title(night))),
        rows=(
            (control(Verb.FORM, grid.id), *row(night, MY_TABLE, RULES)),
            row(night, JOIN, LEAVE, END),
        ),
    )


def _break(night: Night) -> Screen:
    standings = parts.standings(night, points.standings(night)) or parts.signed_up(night)
    return Screen(
        title=break_title(night),
        lines=parts.paragraphs(parts.tables(night), standings, parts.coming_up(night)),
        heading=_("Press My table to be ready, or Join to come in.") if night.present else DESERTED,
        rows=(row(night, MY_TABLE, RULES, NEXT_ROUND), row(night, JOIN, LEAVE, END)),
    )


def break_title(night: Night) -> str:
    if not night.rounds:
        return _("Game night is about to start")
    return _(
        "Game night · Break after round {number} of {rounds}",
        number=len(night.rounds),
        rounds=len(night.programme),
    )


def ending(night: Night) -> Screen:
    if not night.rounds:
        lapsed = _("The night did not start in time, so the sign-up has lapsed.")
        stopped = _("The night was ended before any round was scored.")
        line = lapsed if night.phase is Phase.LAPSED else stopped
        return Screen(parts.TITLE, lines=(line,), rows=(row(night, AGAIN),))
    table = [each for each in points.standings(night) if each.has_played]
    title = _("Game night · Final standings")
    if night.phase is Phase.STOPPED:
        title = _(
            "Game night · Ended after round {number} of {rounds}",
            number=len(night.rounds),
            rounds=len(night.programme),
        )
    tie_broken = any(each.points == table[0].points and each.place > 1 for each in table)
    return Screen(
        title=title,
        lines=parts.paragraphs(parts.standings(night, table), parts.highlights(night)),
        heading=parts.crowned(night, table),
        footer=(_("Equal points go to whoever scored more for words."),) * tie_broken,
        rows=(row(night, AGAIN, MY_TABLE),),
        picture=picture(
            [(each.place, names.name(night, each.player), each.points) for each in table]
        ),
    )


def call(night: Night, user_ids: tuple[int, ...]) -> Screen:
    number, game = len(night.rounds) + 1, names.round_name(night.item)
    if night.phase is Phase.PLAY:
        words = _(
            "{people}, round {number} is on: {game}. Press My table.",
            people=CALLED,
            number=number,
            game=game,
        )
    elif night.rounds:
        words = _("{people}, {game} is next. Press My table.", people=CALLED, game=game)
    else:
        words = _("{people}, game night is about to start. Press My table.", people=CALLED)
    return Screen(call=Call(user_ids, words), rows=(row(night, MY_TABLE),))
