"""The screens of deleting one's data."""

from collections.abc import Sequence

from bot.screens.screen import Action, Button, Screen, Style, Verb, note
from bot.tables.hooks import Remnant
from games.wording import _, joined, pgettext

DELETE_BUTTON = Button(pgettext("button", "Delete my data"), Action(Verb.FORGET), Style.DANGER)

KEPT = note(_("All right, nothing has changed."))


def confirm_deleting(warnings: Sequence[str]) -> Screen:
    """Ask before deleting. The features' `warnings` say what deleting does not undo."""
    consequence = _(
        "Your results, ratings, streaks, titles and saved games will go, in every server, and "
        "you'll resign any game you're playing. This can't be undone."
    )
    yes = Button(
        pgettext("button", "Yes, delete everything"), Action(Verb.FORGET_NOW), Style.DANGER
    )
    no = Button(pgettext("button", "Keep my data"), Action(Verb.KEEP))
    return Screen(
        title=_("Delete all your data?"),
        lines=(consequence,),
        subtext=(_("Games you shared stay for the others, without your name."), *warnings),
        rows=((yes, no),),
    )


def deleted(remnants: Sequence[Remnant]) -> Screen:
    if not remnants:
        return note(_("Done. I've deleted everything I had stored about you."))
    first, *others = (each.for_player for each in remnants)
    return note(joined(" ", (_("Done. I've deleted your data."), first)), *others)
