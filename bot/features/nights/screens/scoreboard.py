"""A night's one public message, and the pings that call people to play."""

from collections.abc import Sequence

from bot.features.nights.model import CALLED_IN_SIGN_UP, FEWEST_PEOPLE, Invitation, Night, Phase
from bot.features.nights.screens import names, parts, standings, watching
from bot.features.nights.screens.buttons import (
    AGAIN,
    END,
    HERE,
    JOIN,
    LEAVE,
    MY_TABLE,
    NEXT_ROUND,
    RULES,
    STANDINGS,
    START,
    of_night,
    pausing,
    row,
)
from bot.features.nights.screens.picture import picture
from bot.features.nights.steps import points, programme
from bot.features.nights.steps.people import ROLL_CALL_SECONDS
from bot.features.nights.steps.points import Standing
from bot.features.nights.verbs import NightVerb
from bot.screens import text
from bot.screens.game import screen_for
from bot.screens.screen import CALLED, Action, Button, Call, Command, Deadline, Menu, Screen, Verb
from bot.screens.shared.controls import control
from bot.screens.shared.table import table_screen
from bot.store.ids import FORGOTTEN
from bot.tables.table import Presence, Reach
from bot.tables.view import TableView
from games.registry import GAMES
from games.wording import _, joined, ngettext

SHOWN_IN_PLAY = 5
SHOWN_AT_THE_END = 10
ON_THE_PODIUM = 3
MOST_MENTIONED = 4
HOST_GOES_ON = _("The host presses Next round to go on.")
_UNPLAYED = {
    Phase.LAPSED: _("The night never got going, so the sign-up has closed."),
    Phase.MISSED: _("Sorry, I missed this night's start time, so it's off."),
    Phase.STOPPED: _("The night was ended before any round was scored."),
}


def scoreboard(night: Night, grid: TableView | None = None) -> Screen:
    """Draw a night's public message. `grid` is a round that has no public message of its own."""
    if night.is_over:
        return ending(night)
    if grid:
        return _with_grid(night, grid)
    screen = {Phase.SIGN_UP: _sign_up, Phase.BREAK: _break, Phase.PLAY: _round}[night.phase](night)
    heading = parts.CHANNEL_AWAITED if night.awaits_channel else screen.heading
    return screen._replace(heading=heading, deadline=parts.deadline(night))


def _sign_up(night: Night) -> Screen:
    items = [night.planned_at(number) for number in range(len(night.programme))]
    listed = [
        joined(" ", (f"{at}.", names.round_in_full(each))) for at, each in enumerate(items, 1)
    ]
    length = ngettext(
        "{count} round, about {minutes} min",
        "{count} rounds, about {minutes} min",
        len(items),
        minutes=programme.minutes(items, max(FEWEST_PEOPLE, len(night.players))),
    )
    games = tuple((screen_for(name).title, name) for name in GAMES)
    ticked = tuple(name for name in GAMES if any(planned.game_name == name for planned in items))
    screen = Screen(
        title=_("Game night! Who's in? 🎲"),
        lines=parts.paragraphs(listed, parts.signed_up(night), [how_it_starts(night)]),
        subtext=(length,),
        footer=(_("Press Join to play. The host picks the games from the menu."),),
        rows=(row(night, JOIN, LEAVE, START), row(night, MY_TABLE, RULES, END)),
        menu=Menu(_("Pick the games"), Action(NightVerb.GAMES, night.id), games, ticked),
    )
    return _inviting(screen, night.invitation) if night.invitation else screen


def _inviting(screen: Screen, invitation: Invitation) -> Screen:
    people, role_id = invitation.user_ids[:CALLED_IN_SIGN_UP], invitation.role_id
    how = _("Press Join to play. There's no host, but a manager can act as one.")
    lost_role = Command("schedule", _("says why I couldn't ping this night's role"))
    return screen._replace(
        call=Call(people, CALLED, role_id) if people or role_id is not None else None,
        # In a private thread, a mention in an edit could bring back someone who has left.
        keeps_highlight=not invitation.is_private,
        footer=(how, lost_role) if invitation.has_lost_role else (how,),
    )


def how_it_starts(night: Night) -> str:
    if len(night.players) < FEWEST_PEOPLE:
        return _("It takes two or more, so bring a friend!")
    if night.starts_at is None:
        return _("{name} presses Start when everyone's in.", name=parts.leader_name(night))
    if night.is_ahead and night.touched_at > night.starts_at - ROLL_CALL_SECONDS:
        return _("It starts once the night that's running here has ended.")
    if night.reach is Reach.BOT:
        return _("The night starts by itself.")
    return _("I can't post here on my own, so press My table when it's time to start.")


def _leaders(night: Night) -> list[str]:
    rows = standings.rows(night, standings.ranked(night)[:SHOWN_IN_PLAY])
    return [_("Standings:"), *rows] if rows else []


def _round(night: Night) -> Screen:
    how = _("Press My table to play.")
    return Screen(
        title=names.round_title(night),
        lines=parts.paragraphs(parts.tables(night) or parts.brief(night.planned), _leaders(night)),
        subtext=(parts.after_this(night),),
        footer=(how if night.is_last_round else _("Press My table to play, or Join to come in."),),
        rows=_controls(night, MY_TABLE, *watching.buttons(night)),
    )


def _with_grid(night: Night, grid: TableView) -> Screen:
    """Show a round's grid on the scoreboard, with its own scores in place of the standings."""
    rows = _controls(night, MY_TABLE)
    return table_screen(grid)._replace(
        title=names.round_title(night), rows=((control(Verb.FORM, grid.id), *rows[0]), *rows[1:])
    )


def _controls(night: Night, *first: Button) -> tuple[tuple[Button, ...], ...]:
    looking = (STANDINGS, RULES) if night.rounds else (RULES,)
    return row(night, *first, *looking), row(night, JOIN, LEAVE, *pausing(night), END)


def _break(night: Night) -> Screen:
    heading, how = parts.coming_up(night), _("Press My table to be ready, or Join to come in.")
    if night.is_gathering:
        heading = ""
    elif night.on_hold:
        heading, how = parts.PAUSED, HOST_GOES_ON
    elif not night.present:
        heading, how = _("Anyone still here?"), _("Press Join to go on.")
    news = parts.paragraphs(parts.tables(night), _leaders(night))
    return Screen(
        title=break_title(night),
        heading=heading,
        lines=news or parts.paragraphs(parts.signed_up(night), [parts.coming_up(night)]),
        footer=(how,),
        rows=_controls(night, MY_TABLE, NEXT_ROUND),
    )


def break_title(night: Night) -> str:
    if night.is_gathering:
        return _("Game night is about to start")
    return _(
        "Game night · Break after round {number} of {rounds}",
        number=len(night.rounds),
        rounds=len(night.programme),
    )


def ending(night: Night) -> Screen:
    if not night.rounds:
        return Screen(parts.TITLE, lines=(_UNPLAYED[night.phase],), rows=(row(night, AGAIN),))
    table, title = standings.ranked(night), _("Game night · Final standings")
    if night.phase is Phase.STOPPED:
        title = _(
            "Game night · Ended after round {number} of {rounds}",
            number=len(night.rounds),
            rounds=len(night.programme),
        )
    shown = table[:SHOWN_AT_THE_END]
    rows = standings.rows(night, shown)
    podium, others = rows[:ON_THE_PODIUM], rows[ON_THE_PODIUM:]
    return Screen(
        title=title,
        heading=_crowned(night, table),
        is_grand=bool(points.champions(table)),
        lines=(*podium, text.dotted(*others)) if others else tuple(podium),
        subtext=(*standings.tie_breaks(night, shown), *parts.highlights(night)),
        rows=(row(night, AGAIN, STANDINGS, MY_TABLE),),
        picture=picture(night, table),
    )


def _crowned(night: Night, table: Sequence[Standing]) -> str:
    champions = points.champions(table)
    if not champions:
        return _("No champion tonight: a title needs a rival")
    user_ids = tuple(night.players[player].user_id for player in champions)
    if len(champions) > MOST_MENTIONED:
        return ngettext(
            "🏆 {count} person shares the night", "🏆 {count} people share the night", len(user_ids)
        )
    can_mention = FORGOTTEN not in user_ids
    who = CALLED if can_mention else text.listed([names.name(night, each) for each in champions])
    words = _("🏆 {name} wins the night", name=who)
    if len(champions) > 1:
        words = _("🏆 {names} share the night", names=who)
    return Call(user_ids, words) if can_mention else words


def call(night: Night, user_ids: tuple[int, ...]) -> Screen:
    number, game, button = len(night.rounds) + 1, names.round_name(night.planned), MY_TABLE
    if night.phase is Phase.PLAY:
        words = _(
            "{people}, round {number} is on: {game}. Press My table.",
            people=CALLED,
            number=number,
            game=game,
        )
    elif night.rounds:
        words = _("{people}, {game} is next. Press My table.", people=CALLED, game=game)
    elif night.who_are(Presence.INVITED):
        words = _("{people}, game night starts soon! Press I'm here for a seat.", people=CALLED)
        button = HERE
    else:
        words = _("{people}, game night is about to start. Press My table.", people=CALLED)
    return Screen(call=Call(user_ids, words), rows=(row(night, button),))


def last_call(night_id: int, user_ids: tuple[int, ...], deadline: float | None) -> Screen:
    return Screen(
        call=Call(user_ids, _("⏰ {person}, your move! Time's nearly up.", person=CALLED)),
        deadline=Deadline(_("Turn ends"), deadline) if deadline else None,
        rows=((of_night(MY_TABLE, night_id),),),
    )
