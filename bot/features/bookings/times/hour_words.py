"""The words that go with an hour in each language, rewritten so that `hours` has few to know."""

import re
import unicodedata

_NUMBERS = (
    "one two three four five six seven eight nine ten eleven twelve",
    "eins zwei drei vier fünf sechs sieben acht neun zehn elf zwölf",
    "una dos tres cuatro cinco seis siete ocho nueve diez once doce",
    "une deux trois quatre cinq six sept huit neuf dix onze douze",
    "uma duas três quatro cinco seis sete oito nove dez onze doze",
    "один два три четыре пять шесть семь восемь девять десять одиннадцать двенадцать",
)
_NUMBER_OF = {word: at for line in _NUMBERS for at, word in enumerate(line.split(), 1)}
_NUMBER_WORD = re.compile(rf"\b(?:{'|'.join(_NUMBER_OF)})\b")
_DIGITS = "零一二三四五六七八九"
_NUMERAL = re.compile(f"([{_DIGITS}]?)(十?)([{_DIGITS}]?)(?=[時时点分刻])")

_IDLE_BEFORE = (
    r"(?:start(?:s|ing)?|at|around|about|from|um|ab|gegen|(?:a|sobre) las?|las"
    r"|à|vers|dès|às|as|в|с|к|около)\b\W*|[@~] ?|每周|毎週"
)
_IDLE_AFTER = (
    r" (?:sharp|onwards?|en punto|pile|em ponto|ровно)|-?ish"
    r"|から|より|開始|开始|ごろ|頃|左右|[整钟鐘に~〜!.]"
)
_HOUR = r"(\d+) ?(?:h|heures?)?"
_REWRITES = (
    (f"^(?:{_IDLE_BEFORE})+|(?:{_IDLE_AFTER})+$", ""),
    # A suggestion's own text is sent if it is edited, or pasted.
    (r"^(\d\d):(\d\d) \(\d+(?::\d\d)? [ap]m\)", r"\1h\2"),
    (r"^(\d+:\d\d):00", r"\1"),
    # 20-00 is a time, but 8-10 may be two of them.
    (r"^(\d+)-(00|2[5-9]|[3-5]\d)(?!\d)", r"\1:\2"),
    (rf"(?:half past|half) (\d+)|{_HOUR} (?:y media|e meia|et demie)", r"\1\2:30"),
    (rf"(?:quarter past|viertel nach) (\d+)|{_HOUR} (?:y cuarto|et quart)", r"\1\2:15"),
    (r"(\d+)点1刻", r"\1:15"),
    (r"(\d+)点3刻", r"\1:45"),
    (r"(\d+) (?:y|e|con) (\d\d)", r"\1:\2"),
    (r"(\d+) ?(?:uhr|heures?|horas?|ч|час(?:а|ов)?) ?(\d\d)(?: ?мин\w*)?", r"\1:\2"),
    (r"thirty", "30"),
)
_BEFORE_THE_HOUR = re.compile(r"(halb|quarter to|viertel vor) (\d+)")


def simplified(typed: str) -> str:
    """Return the text in digits, in lower case and without spaces or idle words."""
    text = " ".join(unicodedata.normalize("NFKC", typed).casefold().split())
    text = text.translate(str.maketrans("點两兩–", "点二二-"))
    text = _NUMERAL.sub(_in_digits, _NUMBER_WORD.sub(lambda it: str(_NUMBER_OF[it[0]]), text))
    text = _BEFORE_THE_HOUR.sub(_counted_back, text)
    for pattern, replacement in _REWRITES:
        text = re.sub(pattern, replacement, text)
    return "" if re.search(r"\d \d(?!\d)", text) else text.replace(" ", "")


def _in_digits(numeral: re.Match[str]) -> str:
    first, ten, last = numeral.groups()
    if not ten:
        return "".join(str(_DIGITS.index(digit)) for digit in first + last)
    return f"{_DIGITS.index(first or '一')}{_DIGITS.index(last or '零')}"


def _counted_back(phrase: re.Match[str]) -> str:
    """In German, halb 9 is 8:30."""
    return f"{int(phrase[2]) - 1 or 12}:{30 if phrase[1] == 'halb' else 45}"
