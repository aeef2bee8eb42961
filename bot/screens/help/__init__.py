"""/help: a front page, and a page for each game and topic."""

from collections.abc import Callable
from math import ceil
from typing import NamedTuple

from bot.screens import text
from bot.screens.game import screen_for
from bot.screens.screen import Action, Button, Command, Link, Screen, Verb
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
        screen = screen_for(topic)
        panel = screen.explained(game.with_defaults({}))
        lines = (Command(topic, screen.summary), *panel.lines)
        return Screen(
            screen.title, board=panel.board, lines=lines, subtext=panel.subtext, rows=back
        )
    if page := TOPICS.get(topic):
        return Screen(page.title, lines=page.lines(links), rows=back)
    return _front_page(links)


def _front_page(links: Links) -> Screen:
    games = {name: screen_for(name) for name in GAMES}
    lines = (
        _("Tap a command to play the computer, or use its options to invite friends."),
        *(Command(name, screen.tagline or screen.summary) for name, screen in games.items()),
        Command("gamenight", _("A whole evening, for 2 to 30")),
        Command(DAILY.name, _("Today's Boggle board")),
        Command("stats", _("Your record")),
        Command("leaderboard", _("The best players")),
        Command("settings", _("For managers")),
        *_install_links(links),
        *_link(_("Report a problem"), links.support),
    )
    titles = {name: screen.title for name, screen in games.items()}
    titles |= {name: page.title for name, page in TOPICS.items()}
    buttons = [_button(title, topic) for topic, title in titles.items()]
    rows = text.in_rows(buttons, max(ROW_ON_A_PHONE, ceil(len(buttons) / MOST_ROWS)))
    footer = (_("For rules and more, press a button."),)
    return Screen(_("Game Night"), lines=lines, footer=footer, rows=rows)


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
            "Give a game's command an opponent to invite someone, or make it open to anyone. "
            "Computers fill the empty seats. Anyone in the channel can join a round of Boggle."
        ),
        _(
            "Among people, turns are timed. If yours runs out, a move is made for you. After two "
            "in a row, a computer holds your seat until you come back."
        ),
        Command("settings", _("For managers: turn length, level, language and more")),
        Command("manage", _("For managers: the leaderboards and seasons")),
    )


def _nights(links: Links) -> tuple[str, ...]:
    return (
        Command("gamenight", _("A whole evening, for 2 to 30")),
        _(
            "People press Join, and the host presses Start. I seat everyone, deal each round and "
            "keep the score. Your own table is a private message, which My table brings back."
        ),
        _(
            "Each round is worth up to 10 points, by the share of your table that you beat. Most "
            "points wins the night. You can join late, or leave and return."
        ),
    )


def _daily(links: Links) -> tuple[str, ...]:
    return (
        Command(DAILY.name, _("Today's Boggle board")),
        _(
            "Everyone who plays in the same language gets the same board, and it changes at "
            "midnight UTC. You have one private attempt of three minutes, from when you press "
            "Start."
        ),
        _("Play every day to build a streak. Share posts your score, and none of the words."),
    )


def _ratings(links: Links) -> tuple[str, ...]:
    return (
        _(
            "You have a rating for each game, kept apart for each server or chat. A win never "
            "lowers it, and a loss never raises it. Beating a stronger opponent earns more."
        ),
        _("After a hint, your win or tie earns nothing, but a loss still counts."),
        _("Quitting is a loss, and whoever ends a round of Boggle early cannot win it."),
        _(
            "In Boggle, more than {most} different wrong words leave you unrated, as does joining "
            "someone's round and scoring fewer than three words.",
            most=MOST_MISSES,
        ),
        Command("stats", _("Your record")),
        Command("leaderboard", _("The best players")),
    )


def _privacy(links: Links) -> tuple[str, ...]:
    return (
        _(
            "I store your user id and display name, your results, and your games for 30 days "
            "after they end. Of your messages I keep only the words you try in Boggle."
        ),
        Command("stats", _("Its Delete my data button deletes your records")),
        _("A mark that you played today's daily board stays until the day ends."),
        *_link(_("Privacy policy"), links.privacy_policy),
    )


def _installing(links: Links) -> tuple[str, ...]:
    lines = [_("In a server that has added me, everyone can play.")]
    if links.add_to_account:
        lines.append(
            _(
                "Add me to your own apps to play in any DM, group or server. Only one of you "
                "needs to. Boggle words then go in by form, and a game waits for your next press."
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
    "privacy": _Topic(pgettext("help topic", "Privacy"), _privacy),
    "installing": _Topic(pgettext("help topic", "Installing"), _installing),
    "notices": _Topic(pgettext("help topic", "Notices"), _notices),
}
