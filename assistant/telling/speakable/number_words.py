"""Whole numbers as Bokmål words."""

_SMALL = (
    *("null", "én", "to", "tre", "fire", "fem", "seks", "sju", "åtte", "ni", "ti", "elleve", "tolv"),
    *("tretten", "fjorten", "femten", "seksten", "sytten", "atten", "nitten"),
)
_TENS = ("", "", "tjue", "tretti", "førti", "femti", "seksti", "sytti", "åtti", "nitti")
_SMALL_ORDINALS = (
    *("nullte", "første", "andre", "tredje", "fjerde", "femte", "sjette", "sjuende", "åttende", "niende"),
    *("tiende", "ellevte", "tolvte"),
)
# Size, one of it, and several of it.
_SCALES = (
    (10**9, "én milliard", "milliarder"),
    (10**6, "én million", "millioner"),
    (1000, "tusen", "tusen"),
    (100, "hundre", "hundre"),
)


def cardinal(number: int, *, neuter: bool = False) -> str:
    if number < 20:
        return "ett" if number == 1 and neuter else _SMALL[number]
    if number < 100:
        tens, ones = divmod(number, 10)
        return _TENS[tens] + (cardinal(ones, neuter=neuter).replace("é", "e") if ones else "")
    size, one, several = next(scale for scale in _SCALES if number >= scale[0])
    count, rest = divmod(number, size)
    head = one if count == 1 else f"{cardinal(count)} {several}"
    if not rest:
        return head
    joint = " og " if rest < 100 else " ett " if 100 <= rest < 200 else " "
    return head + joint + cardinal(rest, neuter=neuter)


def ordinal(number: int) -> str:
    if number < len(_SMALL_ORDINALS):
        return _SMALL_ORDINALS[number]
    if number < 20:
        return f"{_SMALL[number]}de"
    if number < 100:
        tens, ones = divmod(number, 10)
        return _TENS[tens] + (_SMALL_ORDINALS[ones] if ones else "nde" if tens == 2 else "ende")
    hundreds, rest = divmod(number, 100)
    return f"{cardinal(hundreds * 100)} og {ordinal(rest)}" if rest else f"{cardinal(number)}de"


def year(number: int) -> str:
    century, rest = divmod(number, 100)
    if not 11 <= century <= 19:
        return cardinal(number)
    if rest < 10:
        return f"{cardinal(century)} hundre" + (f" og {cardinal(rest)}" if rest else "")
    return f"{cardinal(century)} {cardinal(rest)}"


def fraction(above: int, below: int) -> str:
    if (above, below) == (1, 2):
        return "en halv"
    if not 0 < above < below <= 20:
        return f"{cardinal(above)} av {cardinal(below)}"
    part = {3: "tredjedel", 4: "fjerdedel"}.get(below, f"{cardinal(below)}del")
    return f"en {part}" if above == 1 else f"{cardinal(above)} {part}er"


def digit_by_digit(digits: str) -> str:
    return " ".join(_SMALL[int(digit)] for digit in digits)
