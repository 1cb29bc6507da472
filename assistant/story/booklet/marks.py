"""List markers and footnote marks, which every format writes in its own way."""

import re

# How far a list has counted, by level. The outermost is 0.
Counts = dict[int, int]

_DEEPEST_LIST = 10
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_MARK = re.compile(r"[\[(]?[0-9*†‡][0-9*†‡, ]{0,8}[\])]?")
_UNIT = re.compile(r"(?<![^\W\d])(?:[kcdm]?m)$")
_RAISED_DIGITS = re.compile(r"(?<!\s)[⁰¹²³⁴⁵⁶⁷⁸⁹]+")
_ROMAN = (("x", 10), ("ix", 9), ("v", 5), ("iv", 4), ("i", 1))


def raised(text: str) -> str:
    """Text that is set above the line. A number there must not join the one before it."""
    if not _MARK.fullmatch(text.strip()):
        return text
    return re.sub(r"[^0-9]", "", text).translate(_RAISED) + " " * text.endswith(" ")


def without_footnote_marks(text: str) -> str:
    """The 2 of "m²" is no mark."""
    return _RAISED_DIGITS.sub(lambda mark: mark[0] * bool(_UNIT.search(text[: mark.start()][-3:])), text)


def list_marker(number: int, style: str = "1") -> str:
    """`style` is as in HTML: 1, a, A, i or I."""
    if style in ("a", "A") and 1 <= number <= 26:
        return f"{chr(ord(style) + number - 1)}) "
    if style in ("i", "I") and 1 <= number < 40:
        letters = ""
        for numeral, value in _ROMAN:
            count, number = divmod(number, value)
            letters += numeral * count
        return f"{letters.upper() if style == 'I' else letters}. "
    return f"{number}. "


def count_on(counts: Counts, level: int, start: int, restart: int | None) -> None:
    """Counts one more item at that level. The deeper levels begin again."""
    counts[level] = restart if restart is not None else counts.get(level, start - 1) + 1
    for deeper in [each for each in counts if each > level]:
        del counts[deeper]


def outline_marker(counts: Counts, level: int, levels_shown: int, style: str) -> str:
    """With the numbers of the levels above, if it shows more than its own: "2.1"."""
    shown = range(max(0, level + 1 - min(levels_shown, _DEEPEST_LIST)), level + 1)
    if len(shown) < 2:
        return list_marker(counts[level], style)
    return ".".join(str(counts.get(each, 1)) for each in shown) + " "
