"""Tells a message's kind by its shape and its buttons, so that tests need not know its wording."""

import re

from bot.discord_app import custom_ids
from bot.features.nights.verbs import NightVerb


def heading(message):
    """Empty for a note, a reminder or a call, which have none."""
    found = re.match("###? (.*)", message.content)
    return found[1] if found else ""


def is_titled(message, *titles):
    """A title is the heading, or else begins a line of small print."""
    return any(re.search(f"^(###?|-#) {title}", message.content, re.MULTILINE) for title in titles)


def verbs(message):
    """Of a message of simcord's or of the stand-in's."""
    if hasattr(message, "buttons"):
        buttons = message.buttons
    else:
        buttons = [button for row in message.components for button in row.children]
    return {custom_ids.decode(each.custom_id).verb for each in buttons if each.custom_id}


def is_scoreboard(message):
    """Of the public messages with a night's buttons, the others have only My table."""
    return any(verb.startswith("night") for verb in verbs(message) - {NightVerb.TABLE})


def is_of_a_night(message):
    """A night's scoreboard, or a person's own message at it."""
    is_own = heading(message) and verbs(message) != {NightVerb.STANDINGS} and is_scoreboard(message)
    return bool(is_own) or is_titled(message, "Game night", r"Round \d")
