"""The paragraphs that a night's public and private screens share."""

from collections.abc import Sequence

from bot.features.nights.model import FEWEST_PEOPLE, Match, Night, Phase, PlannedRound
from bot.features.nights.screens import names
from bot.features.nights.steps import deadlines, people, points, rounds
from bot.screens import text
from bot.screens.game import screen_for
from bot.screens.screen import Deadline
from games.wording import _, joined, ngettext

TITLE = _("Game night")
CHANNEL_AWAITED = _("Waiting for another round in this channel to end")
PAUSED = _("⏸️ Paused")
ROOM_FOR_NAMES = 360
"""Characters for the list of everyone who has signed up."""
TABLES_SHOWN = 5
_PODIUM = 3


def paragraphs(*blocks: Sequence[str]) -> tuple[str, ...]:
    """Join blocks of lines with an empty line between them, leaving out the empty blocks."""
    return tuple(line for block in blocks if block for line in ("", *block))[1:]


def signed_up(night: Night) -> list[str]:
    if not night.players:
        return [_("Nobody has signed up yet.")]
    room, here = ROOM_FOR_NAMES // len(night.players), night.present
    everyone = [
        joined("", (names.short_name(night, player, room), "" if player in here else " 💤"))
        for player in range(len(night.players))
    ]
    return [_("Signed up ({count}): {names}", count=len(everyone), names=text.listed(everyone))]


def brief(planned: PlannedRound) -> tuple[str, ...]:
    return screen_for(planned.game_name).brief(planned.options)


def coming_up(night: Night) -> str:
    game = names.round_in_full(night.planned)
    return _("Next: {game}", game=game) if night.rounds else _("First: {game}", game=game)


def after_this(night: Night) -> str:
    if night.is_last_round:
        return _("This is the last round.")
    if night.on_hold:
        return _("⏸️ The night will pause after this round.")
    return _("Next: {game}", game=names.round_in_full(night.planned_at(len(night.rounds) + 1)))


def leader_name(night: Night) -> str | None:
    leader = people.leader(night)
    return None if leader is None else names.name(night, leader)


def deadline(night: Night) -> Deadline | None:
    if night.is_cut_off or night.is_over:
        return None
    if night.phase is Phase.SIGN_UP and night.starts_at is not None:
        return Deadline(_("Starts"), night.starts_at, with_date=True)
    if night.phase is Phase.SIGN_UP:
        return Deadline(_("Sign-up closes"), night.until)
    if night.phase is Phase.PLAY:
        label = _("🔔 The bell rings") if rounds.is_closing(night) else _("Round ends")
        return None if night.planned.is_for_all else Deadline(label, night.until)
    if night.on_hold:
        return Deadline(_("Carries on by itself"), night.until)
    if not night.present and not night.is_gathering:
        return Deadline(_("The night ends"), deadlines.next_event_at(night))
    if night.is_gathering and len(night.present) < FEWEST_PEOPLE:
        return Deadline(_("Needs two players. Earliest start:"), night.until)
    return Deadline(_("Round {number} starts", number=len(night.rounds) + 1), night.until)


def tables(night: Night) -> list[str]:
    """List a few tables of the round in play, the unfinished first, or else of the last round."""
    playing = night.phase is Phase.PLAY
    if not playing and not night.rounds:
        return []
    planned = night.planned_at(len(night.rounds) - (not playing))
    matches = night.matches if playing else night.rounds[-1]
    if planned.is_for_all:
        return [] if playing else _podium(night, planned, matches[0])
    if any(match.cards_left for match in matches):
        label = [_("{game}, cards left:", game=names.round_name(planned))]
    elif planned.game.games_per_round > 1:
        label = [_("{game}, games won:", game=names.round_name(planned))]
    else:
        label = []
    shown = sorted(matches, key=lambda match: match.done)[:TABLES_SHOWN]
    lines = [*label, *(_table(night, match, has_figures=bool(label)) for match in shown)]
    if more := len(matches) - len(shown):
        lines.append(ngettext("…and {count} more table", "…and {count} more tables", more))
    return lines


def _table(night: Night, match: Match, *, has_figures: bool) -> str:
    has_figures = has_figures or match.done
    sides = _score(night, match) if has_figures else text.dotted(*names.sides(night, match))
    return joined(" ", ("✅" if match.done else "⏳", sides))


def _score(night: Night, match: Match) -> str:
    figures = match.cards_left or match.scores
    sides = _side_by_side(list(zip(names.sides(night, match), figures, strict=True)))
    return text.dotted(sides, _ties(match)) if match.ties else sides


def _ties(match: Match) -> str:
    return ngettext("{count} tie", "{count} ties", match.ties)


def tally(match: Match, player: int) -> str:
    """Count a person's games in a duel, leaving out any kind that they had none of."""
    won = match.scores[match.people.index(player)]
    lost = sum(match.scores) - won
    counts = (
        (won, ngettext("{count} win", "{count} wins", won)),
        (match.ties, _ties(match)),
        (lost, ngettext("{count} loss", "{count} losses", lost)),
    )
    return text.with_commas(said for count, said in counts if count)


def games_won(night: Night, match: Match) -> tuple[str, ...]:
    if night.planned.game.games_per_round == 1:
        return ()
    return (_("Games won: {scores}", scores=_score(night, match)),)


def _podium(night: Night, planned: PlannedRound, match: Match) -> list[str]:
    scores = zip(names.sides(night, match), match.scores, strict=True)
    best = sorted((each for each in scores if each[1]), key=lambda each: -each[1])[:_PODIUM]
    line = _("Best at {game}: {scores}", game=names.round_name(planned), scores=_side_by_side(best))
    return [line] if best else []


def _side_by_side(scores: Sequence[tuple[str, int]]) -> str:
    return text.dotted(*(joined(" ", (name, str(figure))) for name, figure in scores))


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
                game=names.round_name(night.planned_at(finish.round)),
            )
        )
    return lines
