"""Whole numbers in the forms that running text needs."""

from assistant.language.numbers import ORDINALS, spell


def cardinal(number: int, *, neuter: bool = False) -> str:
    words = spell(number).replace("tusen hundre", "tusen ett hundre")
    if number % 10 != 1 or number % 100 == 11:
        return words
    # Without its accent, "en" is said as the article.
    return words.removesuffix("en") + ("ett" if neuter else "én" if number % 100 == 1 else "en")


def ordinal(number: int) -> str:
    if number <= len(ORDINALS):
        return ORDINALS[number - 1] if number else "nullte"
    if number < 100:
        ones = number % 10
        return spell(number - ones) + (ordinal(ones) if ones else "ende")
    rest = number % 100
    return f"{spell(number - rest)} og {ordinal(rest)}" if rest else f"{spell(number)}de"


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
    return " ".join(cardinal(int(digit)) for digit in digits)
