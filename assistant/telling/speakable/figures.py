"""Digits and the signs around them, written out: dice, dates, ranges, fractions, ordinals and sums."""

import re
from collections.abc import Callable

from assistant.language.first_names import is_first_name
from assistant.language.numbers import DIE_FACES
from assistant.telling.sentences import MONTHS
from assistant.telling.speakable.number_words import cardinal, digit_by_digit, fraction, ordinal, year
from assistant.telling.speakable.pronunciation import Pronunciation

Found = re.Match[str]

_DIE = r"\b([0-9]{1,3})?([TtDd])(2|3|4|6|8|10|12|20|66|100)"
_LONGEST_NUMBER = 12
_ROMAN = ("I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI", "XII")
_VULGAR = {"½": "1/2", "¼": "1/4", "¾": "3/4", "⅓": "1/3", "⅔": "2/3"}
_NUMBER = re.compile(r"([0-9]+)(?:([,.])([0-9]+))?( ?(?:[♥★]|°C?|[a-z]+\b(?:\.(?= [a-zæøå]))?))?")
_NEXT_WORDS = re.compile(r" *([^\W\d]+)(?: ([^\W\d]+))?")
_BEFORE_A_REFERENCE = re.compile(
    r"\b(?:versjon|kapittel|punkt|avsnitt|del|regel|figur|tabell) *$", re.IGNORECASE
)
_ROYAL = re.compile(r"\b(?:kong|dronning|keiser|pave|prins|prinsesse) $", re.IGNORECASE)
_ADJECTIVE = re.compile(r"\w+(?:isk|ig|t)|ekstra|lite|eneste|eget", re.IGNORECASE)
# No digit, and no decimal mark with a digit, on that side.
_START = r"(?<![0-9])(?<![0-9][.,:/])"
_STOP = r"(?![0-9]|[.,:/][0-9])"


def _dice(found: Found) -> str:
    count, letter, sides = found.groups()
    return f"{count or ''} {'te' if letter in 'Tt' else 'dé'}-{cardinal(int(sides))}"


def _dice_sum(found: Found) -> str:
    return f"{found['die']} {'ganger' if found['sign'] in '*x×' else 'minus'} "


def _regnal(found: Found) -> str:
    """ "Olav V" is a king, and "Vitamin V" is not."""
    number = _ROMAN.index(found[2]) + 1
    is_a_word = found[2] == "I" and found.string[found.end() : found.end() + 2].strip().isalpha()
    is_a_name = is_first_name(found[1]) or _ROYAL.search(found.string[: found.start()][-12:])
    return f"{found[1]} den {ordinal(number)}" if is_a_name and not is_a_word else found[0]


def _date(found: Found) -> str:
    day, month, number = map(int, found.groups())
    return f"{ordinal(day)} {MONTHS[month - 1]} {year(number)}"


def _clock(found: Found) -> str:
    return f"{found[1] or ''}{int(found[2])} {found[3]}"


def _mixed_number(found: Found) -> str:
    return f"{found[1]} og {fraction(int(found[2]), int(found[3]))}"


def _series(found: Found) -> str:
    return found[0].replace(found[1], ", ")


# In order: each leaves plain numbers as digits, for the last step to give them their gender.
_RULES: tuple[tuple[str, str | Callable[[Found], str]], ...] = (
    # ½, Del IV, 2T6, 24.12.2024, klokka 18.05, 18:05, 10 000, s. 12, kr 50,-, #3
    ("[½¼¾⅓⅔]", lambda found: f" {_VULGAR[found[0]]}"),
    (
        rf"\b((?i:del|kapittel|akt|scene|bok) )({'|'.join(_ROMAN)})\b",
        lambda f: f"{f[1]}{_ROMAN.index(f[2]) + 1}",
    ),
    (r"^([IVX]{1,5})\. (?=[A-ZÆØÅ])", lambda f: f"{_ROMAN.index(f[1]) + 1}: " if f[1] in _ROMAN else f[0]),
    (rf"\b([A-ZÆØÅ][a-zæøå]+) ({'|'.join(_ROMAN)})\b(?![-.]\w)", _regnal),
    (rf"(?P<die>{_DIE}) ?(?P<sign>[-–−*x×]) ?(?=[0-9]|[TtDd][0-9])", _dice_sum),
    (rf"{_DIE}\b", _dice),
    (rf"{_START}([0-3]?[0-9])[./](0?[1-9]|1[0-2])[./]([12][0-9]{{3}}){_STOP}", _date),
    (r"\b([Kk]lokk(?:a|en) )([0-2]?[0-9])[.:]([0-5][0-9])\b", _clock),
    (rf"(){_START}([0-2]?[0-9]):([0-5][0-9]){_STOP}", _clock),
    (rf"{_START}[1-9][0-9]{{0,2}}(?:[ .][0-9]{{3}}){{1,3}}(?![0-9])", lambda f: re.sub("[ .]", "", f[0])),
    (r"\b[Ss]\. ?(?=[0-9])", "side "),
    (r"\b[Kk]r\.? ?([0-9]{1,9}(?:,[0-9]{2})?)(?:,[-–])?", r"\1 kr"),
    (r"#(?=[0-9])", "nummer "),
    # 1.–3. klasse, 3. runde, den 17. Mai, 1800-tallet, i 1905
    (
        rf"{_START}([0-9]{{1,3}})\.? ?[-–] ?(?=[0-9]{{1,3}}\. [a-zæøå])",
        lambda f: f"{ordinal(int(f[1]))} til ",
    ),
    (rf"{_START}([0-9]{{1,3}})\.(?=,? [a-zæøå])", lambda found: ordinal(int(found[1]))),
    (r"\b((?i:den|det|hvert?) )([0-9]{1,3})\.(?= \w)", lambda f: f[1] + ordinal(int(f[2]))),
    (r"\b(1[1-9]00)-(?=tall)", lambda found: f"{year(int(found[1]))}-"),
    (
        rf"\b((?i:i|år|året|siden|anno|{'|'.join(MONTHS)}) )(1[1-9][0-9]{{2}}){_STOP}",
        lambda f: f[1] + year(int(f[2])),
    ),
    # 2 1/2, 7/12, 4/3/2
    (rf"{_START}([0-9]{{1,2}})  ?([1-3])/([2-4]){_STOP}", _mixed_number),
    (
        rf"{_START}([0-9]{{1,6}}) ?/ ?([0-9]{{1,6}}){_STOP}",
        lambda found: fraction(int(found[1]), int(found[2])),
    ),
    (rf"{_START}[0-9]+([-/,.])[0-9]+(?:\1[0-9]+)+", _series),
    # 5 - 2 = 3, 4–6, -2, 3 x 4, 4+, comparisons, 6-er
    (r"(?<=[0-9]) ?[-–−] ?(?=[0-9]+ ?=)", " minus "),
    (r"(?<=[0-9]) ?[-–—] ?(?=[0-9])", " til "),
    (r"−|(?<![\w.,])[-–](?=[0-9])", " minus "),
    (r"(?<=[0-9]) ?[x×*·] ?(?=[0-9])|×", " ganger "),
    (r"(?<=[0-9])\+(?! ?\w)|(?<=[0-9])\+(?= [a-zæøå])", " eller mer"),
    (r"(?:>=|≥) ?(?=[0-9])", " minst "),
    (r"(?:<=|≤) ?(?=[0-9])", " høyst "),
    (r"> ?(?=[0-9])", " over "),
    (r"< ?(?=[0-9])", " under "),
    (r"\b([1-6])-?er(?=(?:e|en|ne)?\b)", lambda found: DIE_FACES[int(found[1]) - 1]),
)
_COMPILED = tuple((re.compile(pattern), replacement) for pattern, replacement in _RULES)


def write_out_figures(text: str, pronunciation: Pronunciation) -> str:
    for pattern, replacement in _COMPILED:
        text = pattern.sub(replacement, text)
    return _NUMBER.sub(lambda found: _number(found, pronunciation), text)


def _number(found: Found, pronunciation: Pronunciation) -> str:
    whole, mark, decimals, after = found.groups(default="")
    singular, plural = pronunciation.units.get(after.strip(" ."), (after, after))
    if mark:
        is_a_reference = mark == "." and _BEFORE_A_REFERENCE.search(found.string[: found.start()][-20:])
        return f" {_whole(whole)} {'punktum' if is_a_reference else 'komma'} {_decimals(decimals)} {plural}"
    counted = singular if whole == "1" else plural
    following = f"{counted}{found.string[found.end() : found.end() + 80]}"
    words = _whole(whole, neuter=_is_neuter(following, pronunciation))
    return f" {words}" if following.startswith("-") else f" {words} {counted}"


def _whole(digits: str, *, neuter: bool = False) -> str:
    if len(digits) > _LONGEST_NUMBER or (len(digits) > 1 and digits.startswith("0")):
        return digit_by_digit(digits)
    return cardinal(int(digits), neuter=neuter)


def _decimals(digits: str) -> str:
    return digit_by_digit(digits) if len(digits) > 2 else _whole(digits)


def _is_neuter(following: str, pronunciation: Pronunciation) -> bool:
    """Whether a neuter noun follows, perhaps after an adjective: "1 hjerte", "1 magisk sverd"."""
    words = _NEXT_WORDS.match(following)
    if not words:
        return False
    first, second = words.groups(default="")
    return pronunciation.is_neuter(first) or bool(
        _ADJECTIVE.fullmatch(first) and pronunciation.is_neuter(second)
    )
