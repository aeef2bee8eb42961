"""Text names a button as it is labelled, in whichever language that is."""

import re
from functools import cache

import pytest

from bot import locales
from bot.discord_app.messages.rendering import content
from bot.locales import translate
from bot.screens.quoting import PUBLIC_LABELS, quotation
from bot.screens.screen import Action, Button, Screen, Verb
from games.wording import _, ngettext, pgettext
from tools.translate.extracting import extracted

PRIVATE_LABELS = {
    "Hit",
    "Stand",
    "Pass",
    "I'm back",
    "I'm here",
    "Daily",
    "Nights",
    "Delete my data",
}
"""Those that text names, and no public message has. Any other belongs in PUBLIC_LABELS."""
PRESS_JOIN = _("You're not in this night. Press Join to play.")


def _as_shown(entry):
    fields = dict.fromkeys(re.findall(r"\{(\w+)\}", str(entry.id)), "x")
    if entry.pluralizable:
        return ngettext(*entry.id, 2, **dict.fromkeys(fields.keys() - {"count"}, "x"))
    return pgettext(entry.context, entry.id, **fields) if entry.context else _(entry.id, **fields)


@cache
def mentions():
    """Each sentence that names a button, with that button's label."""
    messages = [_as_shown(entry) for entry in extracted() if entry.id]
    labels = [each for each in messages if (each.context or "").endswith("button")]
    return [
        (sentence, label)
        for sentence in messages
        for label in labels
        if sentence not in labels and _is_named(label, sentence, labels)
    ]


def _is_named(label, sentence, labels):
    """One word that begins a sentence is a verb, as in "Join touching tiles". So is "Try again"."""
    if label not in sentence or any(label in each != label and each in sentence for each in labels):
        return False
    start = r"\b" if " " in label and label != "Try again" else r"(?<=[^.!?:] )"
    return re.search(rf"{start}{re.escape(label)}\b", sentence)


def test_every_button_that_text_names_is_known_to_be_public_or_private():
    assert len(mentions()) > 10
    unknown = {(sentence, label) for sentence, label in mentions() if label not in PUBLIC_LABELS}
    assert {each for each in unknown if each[1] not in PRIVATE_LABELS} == set()


@pytest.mark.parametrize("language", locales.languages())
def test_every_mention_can_be_relabelled(language):
    """In English it must not begin a sentence. A translation must give the label in quotes."""
    missed = [
        (translate(sentence, language), translate(label, language))
        for sentence, label in mentions()
        if not quotation(label, language).search(translate(sentence, language))
    ]
    assert missed == []


@pytest.mark.parametrize(
    ("reader", "public", "named"),
    [("es", "en", "«Join»"), ("en", "es", " Unirse "), ("ja", "es", "「Unirse」")],
)
def test_a_public_button_is_named_in_its_own_language(reader, public, named):
    assert named in content(Screen(lines=(PRESS_JOIN,), public_language=public), reader)


def test_a_screens_own_button_and_a_persons_name_are_left_alone():
    join = Button(pgettext("button", "Join"), Action(Verb.JOIN))
    own = Screen(lines=(PRESS_JOIN,), rows=((join,),), public_language="en")
    assert "«Unirse»" in content(own, "es")
    turn = Screen(lines=(_("Hello, {name}.", name="please Join"),), public_language="es")
    assert "please Join" in content(turn, "en")
