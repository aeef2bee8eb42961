"""Each theme's name, and its idea in a sentence."""

from games.chinese_poker.themes import Theme
from games.wording import _, pgettext

NAMES = {
    Theme.BLOCK: pgettext("puzzle theme", "blocking"),
    Theme.SPLIT: pgettext("puzzle theme", "splitting a set"),
    Theme.PASS: pgettext("puzzle theme", "passing"),
    Theme.BAIT: pgettext("puzzle theme", "baiting"),
    Theme.CONTROL: pgettext("puzzle theme", "keeping the lead"),
    Theme.KIND: pgettext("puzzle theme", "going bigger"),
    Theme.BOMB: pgettext("puzzle theme", "bombing"),
    Theme.HOLD_BOMB: pgettext("puzzle theme", "saving the bomb"),
}

IDEAS = {
    Theme.BLOCK: _("An opponent is about to go out. Play so that they can't."),
    Theme.SPLIT: _("Split a set: here its cards are worth more apart."),
    Theme.PASS: _("Let this one go, and keep your cards for a better moment."),
    Theme.BAIT: _("Play something they can beat, and keep what wins the lead back."),
    Theme.CONTROL: _("Keep the lead, with a play that nobody can beat."),
    Theme.KIND: _("Answer with a bigger kind of play than you need."),
    Theme.BOMB: _("This is the moment for your bomb."),
    Theme.HOLD_BOMB: _("Hold your bomb back. You'll need it later."),
}
