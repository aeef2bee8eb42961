"""/help: a front page, and a page for each game and topic."""

from collections.abc import Callable
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from bot.screens import text
from bot.screens.game import screen_for
from bot.screens.records.managing import MANAGE
from bot.screens.screen import Action, Button, Command, Link, Screen, Verb
from bot.screens.shared.table import rules_screen
from games.registry import DAILY, GAMES
from games.rounds import MOST_MISSES
from games.wording import _, pgettext

ROW_ON_A_PHONE = 3
MOST_ROWS = 5


class Links(NamedTuple):
    """The application's own addresses. One that it does not have is left out of the pages."""

    add_to_server: str | None = None
    add_to_account: str | None = None
    privacy_policy: str | None = None
    support: str | None = None


NO_LINKS = Links()


class _Topic(NamedTuple):
    title: str
    lines: Callable[[Links], tuple[str, ...]]


def help_screen(topic: str = "", links: Links = NO_LINKS) -> Screen:
    """The front page, unless `topic` is a game's name or one of TOPICS."""
    back = ((_button(pgettext("button", "Back"), ""),),)
    if game := GAMES.get(topic):
        rules = rules_screen(game, game.with_defaults({}))
        command = Command(topic, screen_for(topic).summary)
        return rules._replace(lines=(*rules.lines, "", command), rows=back)
    if page := TOPICS.get(topic):
        return Screen(page.title, lines=_spaced(page.lines(links)), rows=back)
    return _front_page(links)


def _spaced(lines: tuple[str, ...]) -> tuple[str, ...]:
    """With an empty line around each paragraph. Commands and links stay together."""
    spaced = list(lines[:1])
    for before, line in pairwise(lines):
        is_listed = isinstance(before, Command | Link) and isinstance(line, Command | Link)
        spaced += (line,) if is_listed else ("", line)
    return tuple(spaced)


def _front_page(links: Links) -> Screen:
    games = {name: screen_for(name) for name in GAMES}
    lines = (
        *(Command(name, screen.tagline or screen.summary) for name, screen in games.items()),
        "",
        Command("gamenight", _("An evening of games for 2 to 30")),
        Command("schedule", _("A night every week")),
        Command(DAILY.name, _("Today's Boggle board")),
        Command("stats", _("Your record")),
        Command("leaderboard", _("The best players")),
        Command("settings", _("For managers")),
    )
    titles = {name: screen.title for name, screen in games.items()}
    titles |= {name: page.title for name, page in TOPICS.items()}
    buttons = [_button(title, topic) for topic, title in titles.items()]
    rows = text.in_rows(buttons, max(ROW_ON_A_PHONE, ceil(len(buttons) / MOST_ROWS)))
    subtext = (
        _("Tap a game to play the computer, or add options to invite friends."),
        *_install_links(links),
        *_link(_("Report a problem"), links.support),
    )
    heading = _("What shall we play?")
    return Screen(_("Game Night"), heading, lines=lines, subtext=subtext, rows=rows)


def _button(label: str, topic: str) -> Button:
    return Button(label, Action(Verb.HELP, detail=topic))


def _link(label: str, url: str | None) -> tuple[Link, ...]:
    return (Link(label, url),) if url else ()


def _install_links(links: Links) -> tuple[Link, ...]:
    return (
        *_link(_("Add to a server"), links.add_to_server),
        *_link(_("Add to my apps"), links.add_to_account),
    )


def _friends(links: Links) -> tuple[str, ...]:
    return (
        _(
            "To invite someone, pick them as the opponent when you type a game's command. Or set "
            "open, and anyone can join. Computers fill any empty seats. Boggle is always open to "
            "the whole channel."
        ),
        _(
            "With friends, turns are timed. If your time runs out, I move for you. Miss two in a "
            "row, and a computer keeps your seat warm until you're back."
        ),
        Command("settings", _("For managers: turn length, level, language and more")),
        Command("manage remove", MANAGE["remove"]),
    )


def _nights(links: Links) -> tuple[str, ...]:
    return (
        Command("gamenight", _("An evening of games for 2 to 30")),
        _(
            "Everyone presses Join, then the host presses Start. I seat you, deal each round and "
            "keep score. You play in a message only you can see. If you lose it, press My table."
        ),
        _(
            "Each round is worth up to 10 points: the better you do at your table, the more you "
            "get. Most points wins the night. You can join late, or leave and come back."
        ),
        Command("schedule", _("A night every week")),
        _(
            "Managers book it once, and it runs with no host. Press Remind me, or Interested on "
            "its event, for a ping when the sign-up opens, half an hour before."
        ),
    )


def _daily(links: Links) -> tuple[str, ...]:
    return (
        Command(DAILY.name, _("Today's Boggle board")),
        _(
            "Everyone playing in your language gets the same board, and there's a new one at "
            "midnight UTC. You get one private try, of three minutes."
        ),
        _(
            "Play every day to build a streak. Share posts your score without giving away any "
            "words."
        ),
        _("A streak survives one missed day, but not two in a row."),
    )


def _ratings(links: Links) -> tuple[str, ...]:
    return (
        _(
            "You have a rating for each game, in each server or chat. A win never lowers it, and "
            "a loss never raises it. Beating a stronger opponent earns more."
        ),
        _("Your overall rating comes from Boggle and Chinese Poker, where skill counts most."),
        _("If you take a hint, a win or tie earns nothing, but a loss still counts."),
        _("Quitting is a loss, and whoever ends a round of Boggle early can't win it."),
        _(
            "A Boggle round isn't rated for you if you send more than {most} wrong words, or join "
            "someone else's and find fewer than three.",
            most=MOST_MISSES,
        ),
        Command("stats", _("Your record")),
        Command("leaderboard", _("The best players")),
    )


def _champions(links: Links) -> tuple[str, ...]:
    return (
        _(
            "Points from game nights, and from the daily board, add up through the month. When it "
            "ends, I announce who has the most of each, and they join the hall of fame."
        ),
        Command("leaderboard", _("This month, last month, all time, and the hall of fame")),
        Command("stats", _("Pick a player to see your record against them")),
        Command("settings", _("For managers: a role for the latest night's champions")),
    )


def _privacy(links: Links) -> tuple[str, ...]:
    return (
        _(
            "I store your user id and display name, your results, and your games for 30 days "
            "after they end. Of your messages I keep only the words you try in Boggle."
        ),
        Command("stats", _("Press Delete my data there to erase your records")),
        _("Even then, I remember that you've played the daily board until the day ends."),
        *_link(_("Privacy policy"), links.privacy_policy),
    )


def _installing(links: Links) -> tuple[str, ...]:
    lines = [_("Once I'm added to a server, everyone there can play.")]
    if links.add_to_account:
        lines.append(
            _(
                "Add me to your own apps to play in any DM, group or server. Only one of you "
                "needs to. There, turns aren't timed, and you play Boggle with Enter words."
            )
        )
    return (*lines, *_install_links(links))


def _notices(links: Links) -> tuple[str, ...]:
    return (
        # Translators: the copyright notice stays in English.
        _(
            "English words: SCOWL, which includes the UK Advanced Cryptics Dictionary (UKACD), "
            "Copyright (c) J Ross Beresford 1993-1999. All Rights Reserved."
        ),
        # Translators: the names of the lists and licences stay as they are.
        _(
            "Other words: dictionary-es, dictionary-fr and dictionary-pt (MPL), "
            "an-array-of-spanish-words and an-array-of-french-words (MIT). Frequencies: wordfreq "
            "(CC BY-SA 4.0). Definitions: WordNet 3.0, Princeton University. Muted words: cuss "
            "(MIT) and naughty-words (CC BY 4.0)."
        ),
        _("Boggle is a trademark of Hasbro, with which Game Night is not affiliated."),
    )


TOPICS = {
    "friends": _Topic(pgettext("help topic", "Friends"), _friends),
    "nights": _Topic(pgettext("help topic", "Game nights"), _nights),
    "daily": _Topic(pgettext("help topic", "Daily board"), _daily),
    "ratings": _Topic(pgettext("help topic", "Ratings"), _ratings),
    "champions": _Topic(pgettext("help topic", "Champions"), _champions),
    "privacy": _Topic(pgettext("help topic", "Privacy"), _privacy),
    "installing": _Topic(pgettext("help topic", "Installing"), _installing),
    "notices": _Topic(pgettext("help topic", "Notices"), _notices),
}
