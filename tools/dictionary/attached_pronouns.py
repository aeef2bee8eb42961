"""Spanish verbs with pronouns attached: *comprarlo*, *diciéndome*, *dáselo*.

The sources list these for some verbs and not for others, so they are made here for every verb.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import combinations, product

from games.boggle.languages import SPANISH
from games.boggle.typed import plain

from .hunspell import Family

Forms = Mapping[str, str]
"""This maps the plain letters of each word to its spelling."""

_IN_ORDER = (("se",), ("te", "os"), ("me", "nos"), ("lo", "la", "los", "las", "le", "les"))
_PRONOUNS = [
    *((one,) for group in _IN_ORDER for one in group),
    *(two for groups in combinations(_IN_ORDER, 2) for two in product(*groups)),
]

# A verb's stem may change in these ways. Its listed forms say which of them it really does.
_VOWEL_CHANGES = {"e": ("ie", "i", "ye"), "o": ("ue", "u", "hue"), "i": ("ie",), "u": ("ue",)}
_ENDS_IN_AR = {"c": ("qu",), "g": ("gu",), "z": ("c",)}
_ENDS_IN_OTHERS = {
    "": ("y", "g", "ig", "e"),
    "c": ("z", "zc", "g"),
    "g": ("j",),
    "gu": ("g",),
    "qu": ("c",),
}
_LAST_VOWEL = re.compile("(.*?)([aeiou])((?:[^aeiou]|(?<=[gq])u)*)")
_IRREGULAR = {
    "ir": "ve vaya vamos vayamos vayan",
    "ser": "sé sea seamos sean",
    "oler": "huele huela olamos huelan",
    "decir": "di diga digamos digan",
    "haber": "he haya hayamos hayan",
    "saber": "sabe sepa sepamos sepan",
    "caber": "cabe quepa quepamos quepan",
}
"""These verbs' commands, apart from those to vos and vosotros, cannot be told from their stems."""
_SHORT_COMMANDS = {"poner": "pón", "tener": "tén", "venir": "vén", "salir": "sal", "acer": "az"}
_SYLLABLE = re.compile("[iuü]*[aeoáéó][iu]?|[íú]|[iuü]+")
_HIATUS = re.compile("[aeo]h?[íú]|[íú]h?[aeo]")
_ACCENTED = str.maketrans("aeiou", "áéíóú")
_UNACCENTED = str.maketrans("áéíóú", "aeiou")


def with_pronouns(families: Iterable[Family], known: Forms) -> Iterator[str]:
    """Spell every infinitive, gerund and command with one pronoun and with two."""
    for verb, forms in sorted(verbs(families, known).items()):
        for host in hosts(verb, forms):
            for pronouns in _PRONOUNS:
                yield attached(host, pronouns)


def verbs(families: Iterable[Family], known: Forms) -> dict[str, Forms]:
    """Map each infinitive to the words among which its forms are.

    Those are its own where Hunspell conjugates it, or else all that no such verb has.
    """
    conjugated: dict[str, dict[str, str]] = defaultdict(dict)
    for head, forms in families:
        if re.search("[aeií]r$", head) and any(form.endswith("ndo") for form in forms):
            conjugated[plain(head, SPANISH)] |= {plain(form, SPANISH): form for form in forms}
    claimed = {word for forms in conjugated.values() for word in forms}
    unclaimed = {word: spelling for word, spelling in known.items() if word not in claimed}
    heads = {word.removesuffix("se") for word in known if re.search("[aei]r(se)?$", word)}
    others = {head for head in heads if head + "iamos" in unclaimed or head in _IRREGULAR}
    return {verb: conjugated.get(verb, unclaimed) for verb in others | conjugated.keys()}


def hosts(verb: str, forms: Forms) -> list[str]:
    """List the forms that take a pronoun. Where two have the same letters, the first is spelled."""
    infinitive = re.sub("(?<=[aeo])ir$", "ír", verb)
    to_vos = [infinitive[:-2] + infinitive[-2].translate(_ACCENTED)] if verb != "ir" else []
    commands = _IRREGULAR[verb].split() if verb in _IRREGULAR else _commands(verb, forms)
    return [infinitive, *_gerunds(verb, forms), *commands, infinitive[:-1] + "d", *to_vos]


def attached(host: str, pronouns: tuple[str, ...]) -> str:
    """Join them. The stress stays where it was, which may now need an accent, or no longer."""
    at = _stressed_vowel(host)
    if host.endswith("mos") and pronouns[0] in ("nos", "os", "se"):
        host = host[:-1]  # sentémonos
    if host.endswith("d") and pronouns[0] == "os" and host != "id":
        host = host[:-1]  # sentaos
    bare = host.translate(_UNACCENTED) + "".join(pronouns)
    marked = bare[:at] + bare[at].translate(_ACCENTED) + bare[at + 1 :]
    later_syllables = sum(each.start() > at for each in _SYLLABLE.finditer(marked))
    return marked if later_syllables > 1 or _HIATUS.search(marked) else bare


def _stressed_vowel(word: str) -> int:
    if accent := re.search("[áéíóú]", word):
        return accent.start()
    syllables = list(_SYLLABLE.finditer(word))
    stressed = syllables[-2] if len(syllables) > 1 and word[-1] in "aeiouns" else syllables[-1]
    strong = re.search("[aeo]", stressed[0])
    return stressed.start() + strong.start() if strong else stressed.end() - 1


def _gerunds(verb: str, forms: Forms) -> list[str]:
    endings = ("ando",) if verb.endswith("ar") else ("iendo", "yendo", "endo")
    spellings = (stem + ending for ending in endings for stem in _stems(verb))
    return [each for each in spellings if each in forms]


def _commands(verb: str, forms: Forms) -> list[str]:
    """List the commands to tú, usted, ustedes and nosotros.

    A form in -n stands for the one without: no noun looks like it, and it has the same accent.
    """
    informal, formal = ("a", "e") if verb.endswith("ar") else ("e", "a")

    def ending_in(ending: str) -> list[str]:
        found = (stem + ending for stem in _stems(verb))
        return [forms[each] for each in found if each in forms]

    to_tu = [form[:-1] for form in ending_in(informal + "n")]
    for ending, short in _SHORT_COMMANDS.items():
        if verb.endswith(ending) and not verb.endswith(("nacer", "lacer", "pacer", "yacer")):
            to_tu = [verb.removesuffix(ending) + short]
    to_ustedes = ending_in(formal + "n")
    to_nosotros = ending_in(formal + "mos")
    return [*to_tu, *(form[:-1] for form in to_ustedes), *to_ustedes, *to_nosotros]


def _stems(verb: str) -> list[str]:
    """List what the verb's stem might become, beginning with the stem as it is."""
    stems = [verb[:-2]]
    if found := _LAST_VOWEL.fullmatch(stems[0]):
        start, vowel, end = found.groups()
        stems += [start + changed + end for changed in _VOWEL_CHANGES.get(vowel, ())]
    ends = _ENDS_IN_AR if verb.endswith("ar") else _ENDS_IN_OTHERS
    return stems + [
        stem.removesuffix(old) + new
        for stem in stems
        for old, changes in ends.items()
        if stem.endswith(old)
        for new in changes
    ]
