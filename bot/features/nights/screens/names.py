"""What a night calls its people and its rounds."""

from functools import lru_cache

from bot.features.nights.model import Match, Night, PlannedRound, Player
from bot.names import told_apart
from bot.screens import text
from bot.screens.game import screen_for
from games.wording import _, joined, ngettext

ROOM_IN_A_ROW = 24
"""Characters for a name that shares a line on a phone with figures or other names."""


def name(night: Night, player: int) -> str:
    return text.person(_told_apart(night.players)[player])


@lru_cache(maxsize=1)
def _told_apart(players: tuple[Player, ...]) -> list[str]:
    """Return everyone's distinct names. They are cached, as a screen asks for one after another."""
    return told_apart([each.name for each in players], [each.username for each in players])


def short_name(night: Night, player: int, room: int = ROOM_IN_A_ROW) -> str:
    """Shorten a name by cutting its middle, as names that begin alike tend to end differently."""
    shown = name(night, player)
    whole = text.plain(shown)
    kept = len(whole)
    while _size(shown) > room:
        kept -= 1
        shown = text.person(f"{whole[: kept - kept // 3]}…{whole[len(whole) - kept // 3 :]}")
    return shown


def _size(shown: str) -> int:
    """Return the most room a name can take: a sign may need escaping, and an emoji takes two."""
    return sum(1 if (each.isalnum() or each in " …") and each < "\uffff" else 2 for each in shown)


def sides(night: Night, match: Match) -> list[str]:
    """Name a match's people and computers, in the order of its scores."""
    computers = map(text.computer, range(len(match.scores) - len(match.people)))
    return [*(short_name(night, player) for player in match.people), *computers]


def round_name(planned: PlannedRound) -> str:
    screen = screen_for(planned.game_name)
    unusual = [
        screen.choice_name(chosen)
        for option in planned.game.options
        if isinstance(chosen := planned.options.get(option.name), str) and chosen != option.default
    ]
    if not unusual:
        return screen.title
    # Translators: a game and how it is played, as in "Boggle (paper)".
    return _("{game} ({variant})", game=screen.title, variant=text.with_commas(unusual))


def round_in_full(planned: PlannedRound) -> str:
    games = planned.game.games_per_round
    if games == 1:
        return round_name(planned)
    return ngettext(
        "{game}, {count} game", "{game}, {count} games", games, game=round_name(planned)
    )


def round_title(night: Night) -> str:
    return _numbered(night, len(night.rounds))


def game_title(night: Night, round_number: int, game: int) -> str:
    """Return the title of one game of a round. Both numbers are counted from 0."""
    title, games = (
        _numbered(night, round_number),
        night.programme[round_number].game.games_per_round,
    )
    which = _("game {number} of {games}", number=game + 1, games=games)
    return joined(" · ", (title, which)) if games > 1 else title


def _numbered(night: Night, round_number: int) -> str:
    return _(
        "Round {number} of {rounds}: {game}",
        number=round_number + 1,
        rounds=len(night.programme),
        game=round_name(night.planned_at(round_number)),
    )
