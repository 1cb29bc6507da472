"""Markup, signs and punctuation. What is left cannot be taken for SSML or phoneme codes."""

import re
import unicodedata

_MARKUP = (
    (re.compile(r"^#{1,6} | #+$"), ""),
    (re.compile(r"^\[[ xX]\] "), ""),
    (re.compile(r"!\[[^\[\]]*\]\([^()]*\)"), ""),
    (re.compile(r"\[([^\[\]]*)\]\([^()\s]*\)"), r"\1"),
    (re.compile(r"(?<![0-9])\*+(?! [0-9])|\*+(?! ?[0-9])|[`\\]|~~"), ""),
    (re.compile(r"_+"), " "),
    (re.compile(r"https?://(?:www\.)?"), ""),
    (re.compile(r"[-=]{3,}"), " "),
)
_SIGNS = {
    "+": "pluss",
    "&": "og",
    "=": "er lik",
    "%": "prosent",
    "°": "grader",
    "§": "paragraf",
    "@": "krøllalfa",
    "÷": "delt på",
    "±": "pluss minus",
    "€": "euro",
    "$": "dollar",
    "£": "pund",
    "♥": "hjerte",
    "❤": "hjerte",
    "★": "stjerne",
    "⭐": "stjerne",
}
_SIGN = re.compile(f"[{re.escape(''.join(_SIGNS))}]")
_LETTER = r"[^\W\d_]"
_WORDED = (
    (re.compile(r"[-=]+>|[→⇒]"), ", "),
    (re.compile(r"\bog ?/ ?eller\b"), "og eller"),
    (re.compile(rf"(?<={_LETTER}) ?/ ?(?={_LETTER})"), " eller "),
    (re.compile(r"(?<=\w)\.(?=(?:no|com|org|net)\b)"), " punktum "),
)
_PUNCTUATION = (
    (re.compile(r"[()|–—•]| - "), ", "),
    # A hyphen or an apostrophe counts only inside a word.
    (re.compile(rf"(?<!{_LETTER})['-]|['-](?!{_LETTER})"), " "),
    (re.compile(r"[^\w.,!?:;'-]|[\d_]"), " "),
    (re.compile(r" +"), " "),
    (re.compile(r" ?([.,!?:;][.,!?:; ]*)"), lambda marks: f"{_strongest(marks[1])} "),
    (re.compile(r"^[.,!?:; ]+| $"), ""),
)


def without_markup(text: str) -> str:
    for pattern, replacement in _MARKUP:
        text = pattern.sub(replacement, text)
    return text.strip()


def write_out_signs(text: str) -> str:
    for pattern, replacement in _WORDED:
        text = pattern.sub(replacement, text)
    return _SIGN.sub(lambda sign: f" {_SIGNS[sign[0]]} ", text)


def plain_punctuation(text: str) -> str:
    # Ligatures become letters; raised digits and the like become digits, and go with the other signs.
    text = unicodedata.normalize("NFKC", text).replace("’", "'")
    for pattern, replacement in _PUNCTUATION:
        text = pattern.sub(replacement, text)
    return text


def _strongest(marks: str) -> str:
    return min(marks.replace(" ", ""), key="?!.:;,".index)
