"""The first screen of /stats, which says how someone is doing."""

from collections.abc import Sequence

from bot.features.records.model import Rated
from bot.features.records.screens.leaderboard import overall_games
from bot.features.records.screens.stats import DETAILS, Stats, lead
from bot.features.records.verbs import RecordsVerb
from bot.pictures.descriptions import Curve, Picture, Progress
from bot.screens import text
from bot.screens.game import screen_for
from bot.screens.screen import Action, Button, Screen, Verb
from bot.tables.steps.deadlines import DAY
from games.registry import GAMES
from games.wording import _, joined, pgettext

MONTH = 30 * DAY
_PRIVACY = Button(pgettext("help topic", "Privacy"), Action(Verb.HELP, detail="privacy"))


def overview(found: Stats, now: float) -> Screen:
    changes = {game: _change(rated, now) for game, rated in found.history.items()}
    lines = [
        _rating(found, game, changes.get(game, 0)) for game in GAMES if game in found.standings
    ]
    lines += (line for part in found.parts for line in part.lines)
    buttons = []
    has_played = bool(lines or lead(found))
    if has_played:
        more = Action(RecordsVerb.STATS, found.player.id, detail=DETAILS)
        buttons.append(Button(pgettext("button", "Details"), more))
    if found.is_own:
        buttons.append(_PRIVACY)
    elif has_played:
        never = _("You haven't played {name} here yet.", name=text.person(found.player.name))
        together = [*lead(found), *(line for part in found.parts for line in part.rivalry)]
        lines = [*(together or [never]), *lines]
    small = []
    if any(changes.values()):
        small.append(_("Arrows show the last 30 days."))
    if found.overall is not None:
        small.append(_("The overall rating adds up gains in {games}.", games=overall_games()))
    return Screen(
        title=found.title,
        heading=next((part.trend for part in found.parts if part.trend), ""),
        lines=tuple(lines) or (_("No finished games here yet."),),
        subtext=(joined(" ", small),) if small else (),
        rows=(tuple(buttons),) if buttons else (),
        picture=_picture(found),
    )


def _change(rated: Sequence[Rated], now: float) -> int:
    """Return how far a rating has moved in a month, or since its first game in that month."""
    before = [each for each in rated if each.at < now - MONTH]
    return rated[-1].rating - (before[-1] if before else rated[0]).rating


def _rating(found: Stats, game: str, change: int) -> str:
    rating, title = found.standings[game].rating, screen_for(game).title
    if rating is None:
        return text.scored(title, _("unrated"))
    arrow = f" ▲{change}" if change > 0 else f" ▼{-change}" if change else ""
    return text.scored(title, f"{rating}{arrow}")


def _picture(found: Stats) -> Picture | None:
    curves = tuple(
        Curve(f"/{game}", tuple(rated)) for game, rated in found.history.items() if len(rated) > 1
    )
    bars = next((part.bars for part in found.parts if part.bars), None)
    if not curves and not bars:
        return None
    alt = _("A chart of each game's rating over time, and of the latest daily boards.")
    return Picture(Progress(curves, bars), alt)
