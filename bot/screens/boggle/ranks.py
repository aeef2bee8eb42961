"""The names of Boggle's ranks."""

from bot.screens import text
from games.boggle.ranks import Standing, standing
from games.boggle.rules import View
from games.wording import _, joined, ngettext, pgettext

NAMES = (
    # Translators: the ten ranks of a Boggle score, from the lowest up.
    pgettext("rank", "Beginner"),
    pgettext("rank", "Learner"),
    pgettext("rank", "Finder"),
    pgettext("rank", "Steady"),
    pgettext("rank", "Keen"),
    pgettext("rank", "Skilled"),
    pgettext("rank", "Sharp"),
    pgettext("rank", "Expert"),
    pgettext("rank", "Master"),
    pgettext("rank", "Genius"),
)


def of_seat(view: View, seat: int) -> Standing:
    return standing(view.words[seat], view.board, view.language)


def is_ranked(view: View, seat: int | None) -> bool:
    has_played = seat is not None and seat < len(view.scores) and view.scores[seat] is not None
    return has_played and seat != view.computer and seat not in view.pasted


def reached(own: Standing) -> str:
    return _(
        "{rank}: {share} of this board.", rank=NAMES[own.rank], share=text.percent(own.percent)
    )


def in_full(own: Standing) -> str:
    if own.to_next is None:
        return reached(own)
    more = ngettext(
        "{count} more point for {rank}.",
        "{count} more points for {rank}.",
        own.to_next,
        rank=NAMES[own.rank + 1],
    )
    return joined(" ", (reached(own), more))
