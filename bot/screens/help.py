"""/help: a front page, and a page for each game and topic, in groups."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from bot.screens import text
from bot.screens.deleting import DELETE_BUTTON
from bot.screens.game import screen_for
from bot.screens.screen import Action, Button, Command, Link, Screen, Style, Verb
from bot.screens.shared.table import rules_screen
from games.registry import GAMES
from games.wording import _, pgettext

ROW_ON_A_PHONE = 2
MOST_ROWS = 4


class Group(StrEnum):
    """A page that leads to several topics."""

    RULES = "rules"
    PLAYING = "playing"
    RECORDS = "records"
    ABOUT = "about"


_GROUP_TITLES = {
    Group.RULES: pgettext("button", "Rules"),
    Group.PLAYING: pgettext("help topic", "Ways to play"),
    Group.RECORDS: pgettext("help topic", "Records"),
    Group.ABOUT: pgettext("help topic", "About"),
}


class Links(NamedTuple):
    """The application's own addresses. One that it does not have is left out of the pages."""

    add_to_server: str | None = None
    add_to_account: str | None = None
    privacy_policy: str | None = None
    support: str | None = None


class Topic(NamedTuple):
    title: str
    lines: tuple[str, ...]
    links: tuple[Link, ...] = ()
    group: Group = Group.PLAYING
    buttons: tuple[Button, ...] = ()


class Help(NamedTuple):
    """What one feature adds to /help."""

    position: int = 0
    """The features' commands and topics are listed in order of position, the lowest first."""
    commands: tuple[Command, ...] = ()
    topics: Mapping[str, Topic] = {}
    additions: Mapping[str, tuple[str, ...]] = {}
    """These lines are added to topics that are not the feature's own, by the topic's name."""
    deletion_warnings: tuple[str, ...] = ()


def help_screen(name: str, links: Links, features: Sequence[Help]) -> Screen:
    """Return the page of a game, a topic or a group. Any other name gives the front page."""
    if game := GAMES.get(name):
        rules = rules_screen(game, game.with_defaults({}))
        return rules._replace(rows=((_play(screen_for(name).title, name), _back(Group.RULES)),))
    pages = topics(links, features)
    if topic := pages.get(name):
        added = (line for feature in features for line in feature.additions.get(name, ()))
        lines = _spaced((*topic.lines, *added, *topic.links))
        return Screen(topic.title, lines=lines, rows=((*topic.buttons, _back(topic.group)),))
    if name in _GROUP_TITLES:
        return _group_page(Group(name), pages)
    return _front_page(links, features)


def topics(links: Links, features: Sequence[Help]) -> dict[str, Topic]:
    found = {"friends": Topic(pgettext("help topic", "Friends"), _FRIENDS)}
    for feature in _in_order(features):
        found |= feature.topics
    policy = _link(_("Privacy policy"), links.privacy_policy)
    return found | {
        "privacy": Topic(
            pgettext("help topic", "Privacy"), _PRIVACY, policy, Group.ABOUT, (DELETE_BUTTON,)
        ),
        "installing": Topic(
            pgettext("help topic", "Installing"), _installing(links), group=Group.ABOUT
        ),
        "notices": Topic(pgettext("help topic", "Notices"), _NOTICES, group=Group.ABOUT),
    }


def _in_order(features: Sequence[Help]) -> list[Help]:
    return sorted(features, key=lambda feature: feature.position)


def _front_page(links: Links, features: Sequence[Help]) -> Screen:
    lines = (
        *(command for feature in _in_order(features) for command in feature.commands),
        Command("settings", _("For managers")),
    )
    filled = {Group.RULES, *(page.group for page in topics(links, features).values())}
    groups = tuple(
        _button(title, group) for group, title in _GROUP_TITLES.items() if group in filled
    )
    games = _in_rows([_play(screen_for(name).title, name) for name in GAMES])
    subtext = (
        _("Tap a game to play the computer. To invite friends, type its command."),
        *_install_links(links),
        *_link(_("Report a problem"), links.support),
    )
    return Screen(
        heading=_("What shall we play?"), lines=lines, subtext=subtext, rows=(*games, groups)
    )


def _group_page(group: Group, pages: Mapping[str, Topic]) -> Screen:
    titles = {name: page.title for name, page in pages.items() if page.group is group}
    lines: tuple[str, ...] = ()
    if group is Group.RULES:
        games = {name: screen_for(name) for name in GAMES}
        titles = {name: screen.title for name, screen in games.items()}
        lines = tuple(Command(name, each.tagline or each.summary) for name, each in games.items())
    buttons = [_button(title, name) for name, title in titles.items()]
    return Screen(_GROUP_TITLES[group], lines=lines, rows=(*_in_rows(buttons), (_back(""),)))


def _in_rows(buttons: Sequence[Button]) -> tuple[tuple[Button, ...], ...]:
    return text.in_rows(buttons, max(ROW_ON_A_PHONE, ceil(len(buttons) / MOST_ROWS)))


def _play(label: str, game_name: str) -> Button:
    return Button(label, Action(Verb.PLAY, detail=game_name), Style.MAIN)


def _back(page: str) -> Button:
    return _button(pgettext("button", "Back"), page)


def _spaced(lines: tuple[str, ...]) -> tuple[str, ...]:
    """Put an empty line between paragraphs. Commands and links stay together."""
    spaced = list(lines[:1])
    for before, line in pairwise(lines):
        is_listed = isinstance(before, Command | Link) and isinstance(line, Command | Link)
        spaced += (line,) if is_listed else ("", line)
    return tuple(spaced)


def _button(label: str, topic: str) -> Button:
    return Button(label, Action(Verb.HELP, detail=topic))


def _link(label: str, url: str | None) -> tuple[Link, ...]:
    return (Link(label, url),) if url else ()


def _install_links(links: Links) -> tuple[Link, ...]:
    return (
        *_link(_("Add to a server"), links.add_to_server),
        *_link(_("Add to my apps"), links.add_to_account),
    )


def _installing(links: Links) -> tuple[str, ...]:
    lines = [_("Once I'm added to a server, everyone there can play.")]
    if links.add_to_account:
        lines.append(
            _(
                "Add me to your own apps to play in any DM, group or server. Only one of you "
                "needs to. There, a turn lasts a day, and you play Boggle with Enter words."
            )
        )
    return (*lines, *_install_links(links))


_FRIENDS = (
    _(
        "To invite someone, pick them as the opponent when you type a game's command. Or set "
        "open, and anyone can join. Computers fill any empty seats. Boggle is always open to "
        "the whole channel."
    ),
    _(
        "With friends, turns are timed. If your time runs out, I move for you. Miss two in a "
        "row, and a computer keeps your seat warm until you're back."
    ),
    _(
        "Never online together? Set pace to slow. An invitation then stays open for two days, "
        "you get a day for each turn, and I ping you when it comes."
    ),
    Command("boggle", _("With rules set to together, the channel shares one board all day")),
    Command("settings", _("For managers: turn length, level, language and more")),
)
_PRIVACY = (
    _(
        "I store your user id and display name, your results, and your games for 30 days "
        "after they end. Of your messages I keep only the words you try in Boggle."
    ),
    _("Press Delete my data to erase all of it."),
)
_NOTICES = (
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
