"""The words of Chinese Poker's hints."""

from bot.screens.chinesepoker.buttons import ranks
from games.chinese_poker.hints import Hint, Reason
from games.chinese_poker.plays import PASS
from games.wording import _

REASONS = {
    Reason.GOES_OUT: _("That empties your hand, and you win!"),
    Reason.ONLY_MOVE: _("It's your only move."),
    Reason.STARTS_RUN: _("It's a sure win: keep making plays nobody can beat until you're out."),
    Reason.FORCES_WIN: _("After that you can force a win, whatever the others hold."),
    Reason.KEEPS_SETS: _("Anything you could play would split up matching cards."),
    Reason.SAVES_STRENGTH: _("Save your strong plays for later, when you need the lead."),
    Reason.SAVES_PAIRS: _("A single card isn't worth a pair or a high card. Save those for later."),
    Reason.BLOCKS: _("Someone's nearly out, and this stops them finishing on their turn."),
    Reason.HINDERS: _("Someone's nearly out, and this leaves them the fewest ways to finish."),
    Reason.UNBEATABLE: _("Nobody can beat it, so the lead comes back to you."),
    Reason.LEAVES_ONE_PLAY: _("Then you're one play from winning."),
    Reason.SHEDS_FIVE: _(
        "It gets rid of five cards at once, and only a higher full house or a bomb beats it."
    ),
    Reason.TOPS_ITS_KIND: _("It may win you the lead: only a higher kind of play can beat it."),
    # Translators: an odd card is the only one of its rank in the hand.
    Reason.SHEDS_LOWEST: _("It's the cheapest way to get rid of an odd card."),
    Reason.KEEPS_LOWEST_FOR_LAST: _(
        "It gets rid of an odd card. Keep your lowest for last, when it won't matter who beats it."
    ),
    Reason.SHUTS_OUT_SINGLES: _("With a pair down, the others can't get rid of single cards."),
    Reason.SHEDS_PAIR: _("It gets rid of two cards at once, and saves your stronger plays."),
    Reason.DRAWS_HIGH_CARDS: _("The others must use up something good, or give you the lead."),
    Reason.DENIES_LEAD: _("If you passed, someone else would get to play whatever they like."),
    Reason.BEST_IN_TRIALS: _("Of all your moves, I rate this one best."),
}


def advice(hint: Hint) -> str:
    reason = REASONS[hint.reason]
    if hint.move == PASS:
        # Translators: follows "Hint: ". The reason is a whole sentence.
        return _("pass. {reason}", reason=reason)
    # Translators: follows "Hint: ". The reason is a whole sentence.
    return _("play {cards}. {reason}", cards=ranks(hint.move.ranks), reason=reason)
