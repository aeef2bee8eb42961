"""The words of Chinese Poker's hints."""

from bot.screens.chinesepoker.buttons import ranks
from games.chinese_poker.hints import Hint, Reason
from games.chinese_poker.plays import PASS
from games.wording import _

_REASONS = {
    Reason.GOES_OUT: _("That is your last play, and wins."),
    Reason.ONLY_MOVE: _("There is nothing else you can do."),
    Reason.STARTS_RUN: _(
        "That is a sure win: keep the lead with plays that nobody can beat, then go out."
    ),
    Reason.FORCES_WIN: _("After that you can force a win, whatever the others hold."),
    # Translators: a set is two or more cards of one rank, or both jokers.
    Reason.KEEPS_SETS: _("That keeps your sets together: any play would break one up."),
    Reason.SAVES_STRENGTH: _("Save your sets and strong plays for winning the lead later."),
    Reason.SAVES_PAIRS: _("Do not spend a set or a strong card on a single. Save them for later."),
    Reason.BLOCKS: _("An opponent is nearly out, and this stops them going out on their turn."),
    Reason.HINDERS: _("An opponent is nearly out, and this leaves them the fewest ways to finish."),
    Reason.UNBEATABLE: _("Nobody can beat it, so the lead comes back to you."),
    Reason.LEAVES_ONE_PLAY: _("It leaves you one play from going out."),
    Reason.SHEDS_FIVE: _(
        "It gets rid of five cards at once, and only a higher full house or a bomb beats it."
    ),
    Reason.TOPS_ITS_KIND: _("It may win you the lead: only a higher kind of play can beat it."),
    # Translators: a lone card is the only one of its rank in the hand.
    Reason.SHEDS_LOWEST: _("It gets rid of a lone card as cheaply as you can, and breaks no set."),
    Reason.KEEPS_LOWEST_FOR_LAST: _(
        "It gets rid of a lone card. Keep your lowest for last, when it need not win the trick."
    ),
    Reason.SHUTS_OUT_SINGLES: _("A pair stops the others getting rid of single cards this trick."),
    Reason.SHEDS_PAIR: _("It gets rid of two cards at once, and saves your stronger plays."),
    Reason.DRAWS_HIGH_CARDS: _("The others must spend a high card or a set, or give you the lead."),
    Reason.DENIES_LEAD: _("It keeps the trick going. If you passed, an opponent would lead."),
    Reason.BEST_IN_TRIALS: _(
        "It was rated best after trial games on many deals of the unseen cards."
    ),
}


def advice(hint: Hint) -> str:
    reason = _REASONS[hint.reason]
    if hint.move == PASS:
        # Translators: follows "Hint: ". The reason is a whole sentence.
        return _("pass. {reason}", reason=reason)
    # Translators: follows "Hint: ". The reason is a whole sentence.
    return _("play {cards}. {reason}", cards=ranks(hint.move.ranks), reason=reason)
