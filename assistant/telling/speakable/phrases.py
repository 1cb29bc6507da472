"""A written sentence to phrases that hold only letters and plain punctuation, each with its pause."""

import re
import unicodedata
from dataclasses import dataclass

from assistant.telling.sentences import LIST_MARKER, MONTHS
from assistant.telling.speakable.figures import write_out_figures
from assistant.telling.speakable.pronunciation import Pronunciation, load_pronunciation
from assistant.telling.speakable.signs import plain_punctuation, without_markup, write_out_signs
from assistant.telling.tables import is_row

# Seconds, at normal speed.
COMMA_PAUSE = 0.12
SENTENCE_PAUSE = 0.3
ITEM_PAUSE = 0.5
ELLIPSIS_PAUSE = 0.6
HEADING_PAUSE = 0.8

# Shorter phrases are quick to synthesise whole.
_SHORT_PHRASE = 20
_ELLIPSIS = re.compile(r"\.(?: ?\.){2,}")
_CLAUSE_END = re.compile(r"[,:;] ")
# "3. runde" opens a sentence, where "3. Rull terningen" is an item in a list.
_ORDINAL_OPENING = re.compile(
    rf"[0-9]+\. (?:runde|gang|dag|plass|etasje|klasse|kapittel|del|akt|forsøk|{'|'.join(MONTHS)})\b"
)


@dataclass(frozen=True)
class Phrase:
    text: str
    pause: float


def speakable(sentence: str) -> tuple[Phrase, ...]:
    """At least one phrase; its text is empty when there is nothing to pronounce."""
    pronunciation = load_pronunciation()
    written = " ".join(unicodedata.normalize("NFC", sentence).replace("…", "...").split()).lstrip("> ")
    marker = None if _ORDINAL_OPENING.match(written) else LIST_MARKER.match(written)
    body = without_markup(written[marker.end() :] if marker else written)
    label = marker[0].rstrip(".) ") if marker else ""
    pieces = _ELLIPSIS.split(f"{label}: {body}" if label.isalnum() else body)
    *leading, last = [text for piece in pieces if (text := _in_words(piece, pronunciation))] or [""]
    pause = ITEM_PAUSE if marker or is_row(written) else _pause_after(written, body)
    return (
        *(Phrase(_ended(text, ","), ELLIPSIS_PAUSE) for text in leading),
        Phrase(_ended(last, "."), pause),
    )


def opening_apart(phrase: Phrase) -> tuple[Phrase, ...]:
    """The first clause by itself, so that a slow voice can begin before the rest is made."""
    clause = _CLAUSE_END.search(phrase.text)
    if not clause or len(phrase.text) < _SHORT_PHRASE:
        return (phrase,)
    return Phrase(phrase.text[: clause.end() - 1], COMMA_PAUSE), Phrase(
        phrase.text[clause.end() :], phrase.pause
    )


def _in_words(text: str, pronunciation: Pronunciation) -> str:
    text = write_out_figures(pronunciation.expand(text), pronunciation)
    return plain_punctuation(pronunciation.respell(write_out_signs(text)))


def _pause_after(written: str, body: str) -> float:
    ending = body.rstrip("»”\"'’)] ")
    if written.startswith("#") or not ending.endswith((".", "!", "?", ",", ";")):
        return HEADING_PAUSE
    if ending.endswith("..."):
        return ELLIPSIS_PAUSE
    return COMMA_PAUSE if ending.endswith(",") else SENTENCE_PAUSE


def _ended(text: str, mark: str) -> str:
    """Without a mark at the end, a neural voice does not know how to land."""
    return text + mark if text[-1:].isalpha() else text
