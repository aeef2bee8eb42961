"""Portuguese verb forms that stand only before a hyphenated pronoun: *fazê-lo*, *corremo-nos*."""

from collections.abc import Collection

_WITHOUT_R = {"ar": "á", "er": "ê", "or": "ô"}


def bound_forms(head: str, forms: Collection[str]) -> set[str]:
    """Find the forms that need a pronoun. Hunspell lists them alone, as it splits at hyphens."""
    if not head.endswith(("ar", "er", "ir", "or")):
        return set()
    stem, ending = head[:-2], head[-2:]
    bound = {
        form
        for form in forms
        if form.endswith("mo") and form + "s" in forms and not form.endswith(("íssimo", "ismo"))
    } - {stem + "o"}
    if ending in _WITHOUT_R:
        short = stem + _WITHOUT_R[ending]
        # Dá, lê and prevê are present tenses as well, which dás, lês and prevês show.
        if ending == "or" or short + "s" not in forms:
            bound.add(short)
    return bound
