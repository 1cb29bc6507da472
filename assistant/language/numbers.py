"""Norwegian number words. Numbers are looked up exactly, never guessed at."""

_SMALL = (
    "null", "en", "to", "tre", "fire", "fem", "seks", "sju", "åtte", "ni", "ti",
    "elleve", "tolv", "tretten", "fjorten", "femten", "seksten", "sytten", "atten", "nitten",
)  # fmt: skip
_TENS = ("tjue", "tretti", "førti", "femti", "seksti", "sytti", "åtti", "nitti")
_LARGE = (
    (10**9, "en milliard", "milliarder"),
    (10**6, "en million", "millioner"),
    (1000, "tusen", "tusen"),
    (100, "hundre", "hundre"),
)
_OTHER_FORMS = {
    "en": ("ett", "et", "ei", "ein", "eit", "eitt", "enn"),
    "sju": ("syv",),
    "elleve": ("elve",),
    "tjue": ("tyve", "tjuge"),
    "tretti": ("tredve",),
    "førti": ("førr",),
}

ORDINALS = (
    "første", "andre", "tredje", "fjerde", "femte", "sjette", "sjuende", "åttende", "niende", "tiende",
    "ellevte", "tolvte", "trettende", "fjortende", "femtende", "sekstende", "syttende", "attende",
    "nittende", "tjuende",
)  # fmt: skip
DIE_FACES = ("ener", "toer", "treer", "firer", "femmer", "sekser")


def spell(number: int) -> str:
    if number < 0:
        return f"minus {spell(-number)}"
    if number < 20:
        return _SMALL[number]
    if number < 100:
        tens, ones = divmod(number, 10)
        return _TENS[tens - 2] + (_SMALL[ones] if ones else "")
    size, one, many = next(unit for unit in _LARGE if number >= unit[0])
    count, rest = divmod(number, size)
    head = one if count == 1 else f"{spell(count)} {many}"
    if not rest:
        return head
    return f"{head} og {spell(rest)}" if rest < 100 else f"{head} {spell(rest)}"


def _forms(word: str) -> tuple[str, ...]:
    return (word, *_OTHER_FORMS.get(word, ()))


def _every_form() -> dict[str, int]:
    values = {spell(number): number for number in range(101)}
    values |= {form: values[word] for word, forms in _OTHER_FORMS.items() for form in forms}
    for number in range(21, 100):
        if not number % 10:
            continue
        for tens in _forms(spell(number - number % 10)):
            for ones in _forms(spell(number % 10)):
                values[tens + ones] = values[f"{ones}og{tens}"] = number
    return values


NUMBERS = _every_form()
"""Every one-word way to say 0 to 100, the plainest first."""
