"""A finished attempt beside someone else's, for its player alone."""

from typing import NamedTuple

from bot.features.challenges.model import Challenge, Entry, Standings
from bot.features.challenges.screens import card
from bot.features.challenges.steps.card import have_all_played
from bot.features.challenges.verbs import ChallengeVerb
from bot.screens import text
from bot.screens.boggle import grid, scores, sheet
from bot.screens.chinesepoker import fanned
from bot.screens.reviews.buttons import review_button
from bot.screens.screen import Action, Menu, Screen, Subheading
from bot.screens.shared import status
from bot.screens.shared.controls import keep_going
from bot.screens.shared.table import cast_of
from bot.tables.table import Cause
from bot.tables.view import TableView
from games.boggle import rules as boggle
from games.boggle.dictionary import builtin
from games.cards import spelled
from games.chinese_poker import rules as poker
from games.chinese_poker.shared_deals import SEAT, parting
from games.wording import _, ngettext

ROOM_FOR_WORDS = 150


class Result(NamedTuple):
    view: TableView
    score: int
    place: int
    standings: Standings


class Rival(NamedTuple):
    entry: Entry
    view: TableView


def result(challenge: Challenge, own: Result, rival: Rival | None) -> Screen:
    deal, view = challenge.deal, own.view
    is_played_out = deal.cards and view.ending and view.ending.cause is Cause.PLAYED
    lines = status.reason(view, cast_of(view)) if is_played_out else []
    if rival:
        name, players = text.person(rival.entry.name), own.standings.finished
        lines += (
            _("Your place: #{place} of {players}.", place=own.place, players=players),
            Subheading(text.scored(name, card.scored(deal, rival.entry.score))),
        )
        if deal.cards:
            lines += _parting(view, rival.view.game_view, name)
        else:
            lines += _words_apart(view.game_view, rival.view.game_view, name)
    elif not deal.cards:
        lines += (*scores.own_rank(view.game_view, 0), *sheet.words(view.game_view, ROOM_FOR_WORDS))
    if not rival and not challenge.ending:
        lines.append(_("You're the first to finish. I'll ping you if someone beats you."))
    others = [each for each in own.standings.leaders if each.table_id != view.id]
    choices = tuple((text.person(each.name), str(each.table_id)) for each in others)
    menu = Menu(
        _("Compare with someone else"), Action(ChallengeVerb.RESULTS, challenge.id), choices
    )
    # This result may be the one that ends it, which the challenge has yet to take in.
    is_settled = challenge.ending or have_all_played(challenge, own.standings)
    buttons = (*((review_button(view.id),) if is_settled else ()), *keep_going(view))
    return Screen(
        title=card.title(challenge),
        heading=_("Your result: {result}", result=card.scored(deal, own.score)),
        board=grid(deal.board),
        lines=tuple(lines),
        subtext=(card.par(deal),),
        rows=(buttons,) if buttons else (),
        menu=menu if len(others) > 1 else None,
    )


def _words_apart(own: boggle.View, theirs: boggle.View, name: str) -> list[str]:
    mine, others, words = set(own.words[0]), set(theirs.words[0]), builtin(own.language)

    def listed(found: set[str], shown: set[str]) -> str:
        """List the longest first. Any that may not be printed are only counted."""
        best = [words.spelling(each) for each in sorted(shown, key=lambda it: (-len(it), it))]
        if not best:
            return ngettext("{count} word", "{count} words", len(found))
        return text.some_of(best, ROOM_FOR_WORDS, unlisted=len(found) - len(shown))

    only_mine, only_theirs = mine - others, others - mine
    sayable = set(filter(words.is_sayable, only_theirs))
    return [
        _("Only you: {words}", words=listed(only_mine, only_mine)),
        _("Only {name}: {words}", name=name, words=listed(only_theirs, sayable)),
        _("Both of you: {words}", words=listed(mine & others, set())),
    ]


def _parting(view: TableView, theirs: poker.View, name: str) -> list[str]:
    own: poker.View = view.game_view
    if (turn := parting(own.history, theirs.history)) is None:
        return [_("You both made the same moves.")]
    before = own.history[:turn]
    later = (held for each in own.history[turn:] if each.seat == SEAT for held in each.cards)
    hand = tuple(sorted((*own.hand, *later)))
    last = next((each for each in before[:-3:-1] if each.cards), None)
    move = 1 + sum(each.seat == SEAT for each in before)
    mine, other = own.history[turn].cards, theirs.history[turn].cards
    return [
        _("Your games parted at move {number}, with this hand:", number=move),
        text.code(fanned(hand, cast_of(view))),
        _("To beat: {play}", play=spelled(last.cards)) if last else _("Nothing to beat"),
        _("You played {cards}.", cards=spelled(mine)) if mine else _("You passed."),
        _("{name} played {cards}.", name=name, cards=spelled(other))
        if other
        else _("{name} passed.", name=name),
    ]
