"""The paragraphs that a night's public and private screens share."""

from collections.abc import Sequence

from bot.nights import points, programme
from bot.nights.night import Item, Match, Night, Phase
from bot.nights.points import Standing
from bot.nights.steps import deadlines, people
from bot.screens import text
from bot.screens.game import screen_for
from bot.screens.nights import names
from bot.screens.screen import Deadline
from bot.tables.table import Presence
from games.wording import _, joined, ngettext

TITLE = _("Game night")
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_PODIUM = 3
_ROOM_FOR_CHAMPIONS = 70


def paragraphs(*blocks: Sequence[str]) -> tuple[str, ...]:
    """With an empty line between each two that have something to say."""
    return tuple(line for block in blocks if block for line in ("", *block))[1:]


def rounds(night: Night) -> list[str]:
    length = ngettext(
        "{count} round, about {minutes} min:",
        "{count} rounds, about {minutes} min:",
        len(night.programme),
        minutes=programme.minutes(night.programme),
    )
    numbered = enumerate(map(names.round_in_full, night.programme), 1)
    return [length, *(joined(" ", (f"{number}.", name)) for number, name in numbered)]


def signed_up(night: Night) -> list[str]:
    everyone = [names.short_name(night, player) for player in range(len(night.players))]
    if not everyone:
        return [_("Nobody has signed up yet.")]
    return [_("Signed up ({count}): {names}", count=len(everyone), names=text.listed(everyone))]


def brief(item: Item) -> tuple[str, ...]:
    return screen_for(item.game_name).brief(item.options)


def coming_up(night: Night) -> list[str]:
    game = names.round_in_full(night.item)
    heading = _("Next: {game}", game=game) if night.rounds else _("First: {game}", game=game)
    return [heading, *brief(night.item)]


def after_this(night: Night) -> list[str]:
    later = night.programme[len(night.rounds) + 1 :]
    if not later:
        return [_("This is the last round.")]
    return [_("Next: {game}", game=names.round_in_full(later[0]))]


def leader_name(night: Night) -> str | None:
    leader = people.leader(night)
    return None if leader is None else names.name(night, leader)


def deadline(night: Night) -> Deadline | None:
    if night.paused or night.is_over:
        return None
    if night.phase is Phase.SIGN_UP and night.starts_at is not None:
        return Deadline(_("Starts"), night.starts_at, with_date=True)
    if night.phase is Phase.SIGN_UP:
        return Deadline(_("Sign-up lapses"), night.until)
    if night.phase is Phase.PLAY:
        return None if night.item.is_for_all else Deadline(_("Time is up"), night.until)
    if not night.present:
        return Deadline(_("The night ends"), deadlines.next_event_at(night))
    return Deadline(_("Round {number} starts", number=len(night.rounds) + 1), night.until)


def tables(night: Night) -> list[str]:
    """A line for each table of the round in play, or else of the last one."""
    playing = night.phase is Phase.PLAY
    if not playing and not night.rounds:
        return []
    item = night.programme[len(night.rounds) - (not playing)]
    matches = night.matches if playing else night.rounds[-1]
    if item.is_for_all:
        return [] if playing else [_podium(night, item, matches[0])]
    if any(match.cards_left for match in matches):
        heading = _("{game}, cards left:", game=names.round_name(item))
    else:
        heading = _("{game}, games won:", game=names.round_name(item))
    return [heading, *(table(night, match) for match in matches)]


def table(night: Night, match: Match) -> str:
    return joined(" ", ("✅" if match.done else "⏳", score(night, match)))


def score(night: Night, match: Match) -> str:
    figures = match.cards_left or match.scores
    return _side_by_side(list(zip(names.sides(night, match), figures, strict=True)))


def _podium(night: Night, item: Item, match: Match) -> str:
    scores = zip(names.sides(night, match), match.scores, strict=True)
    best = sorted(scores, key=lambda each: -each[1])[:_PODIUM]
    return _("Best at {game}: {scores}", game=names.round_name(item), scores=_side_by_side(best))


def _side_by_side(scores: Sequence[tuple[str, int]]) -> str:
    return joined(" · ", (joined(" ", (name, str(figure))) for name, figure in scores))


def standings(night: Night, shown: Sequence[Standing]) -> list[str]:
    if not night.rounds:
        return []
    heading = _("Points, and each round's in brackets:") if night.is_over else _("Standings:")
    return [heading, *(_standing(night, each) for each in shown)]


def _standing(night: Night, standing: Standing) -> str:
    place, detail = f"{standing.place}.", ""
    if night.is_over:
        place = _MEDALS.get(standing.place, place) if standing.points else place
        detail = f" ({' '.join('–' if each is None else str(each) for each in standing.by_round)})"
    elif night.players[standing.player].presence is not Presence.HERE:
        detail = " 💤"
    elif night.phase is Phase.BREAK and len(night.rounds) > 1 and standing.by_round[-1]:
        detail = f" (+{standing.by_round[-1]})"
    return joined(
        "", (f"{place} ", names.short_name(night, standing.player), f": {standing.points}{detail}")
    )


def highlights(night: Night) -> list[str]:
    lines: list[str] = []
    if find := night.best_find:
        finder = names.short_name(night, find.player)
        lines.append(_("Best word: {word}, found by {name}.", word=find.word.upper(), name=finder))
    if finish := points.closest_finish(night):
        (winner, loser), (high, low) = finish.players, finish.scores
        lines.append(
            _(
                "Closest finish: {winner} beat {loser} {high} to {low} at {game}.",
                winner=names.short_name(night, winner),
                loser=names.short_name(night, loser),
                high=high,
                low=low,
                game=names.round_name(night.programme[finish.round]),
            )
        )
    return lines


def crowned(night: Night, table: Sequence[Standing]) -> str:
    champions = points.champions(table)
    if not champions:
        return _("Nobody scored, so there is no champion.")
    if len(champions) == 1:
        return _("🏆 {name} is the champion!", name=names.name(night, champions[0]))
    several = [names.short_name(night, player) for player in champions]
    shown = (
        text.listed(several) if len(several) == 2 else text.some_of(several, _ROOM_FOR_CHAMPIONS)
    )
    return _("🏆 The title is shared: {names}!", names=shown)
