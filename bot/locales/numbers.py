"""Numbers as each language writes them."""

from games.wording import joined, pgettext


def large(number: int) -> str:
    return joined(pgettext("between the thousands of a number", ","), f"{number:,}".split(","))
