"""Tells an adventure in our own format from a booklet that is saved as text or Markdown."""

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from assistant.errors import FileFault
from assistant.files.suggestion import closest
from assistant.files.text import MAX_TEXT_BYTES, read_text
from assistant.language.words import spoken_form
from assistant.story.adventure import PLACEHOLDERS, section_id
from assistant.story.doubts import DOUBT, QUOTED
from assistant.story.format import values
from assistant.story.format.keywords import ARROW, KEYWORDS, Entry, Key
from assistant.story.format.parser import ADVENTURE_SUFFIXES, parse_adventure
from assistant.story.format.syntax import entries
from assistant.telling.marks import Direction

# No booklet writes these by chance.
_OUR_OWN = (Key.REQUIRES, Key.LOCK, Key.SPECIAL_LOCK, Key.DARKNESS, Key.WRONG_ANSWER, Key.SPARE, Key.VOICES)
# A booklet may have these too, but before a sentence: "Husk: Ta med lykta!"
_OUR_OWN_BEFORE_NAMES = (
    Key.ONWARD,
    Key.OTHERWISE,
    Key.FLAG,
    Key.FIGHT,
    Key.HIDDEN,
    Key.GAIN,
    Key.LOSE,
    Key.FORGET,
    Key.COUNT,
    Key.CALL,
)
_PROSE = re.compile(r"[.!?(]|\btil \d|\bhjerte", re.IGNORECASE)
# Double braces are a template's.
_VARIATION = r"(?<!\{)\{(?:[^{}|\n]*\|[^{}\n]*|\w*/\w+)\}"
_BRACES = re.compile(rf"(?<!\{{)\{{(?:{'|'.join([*PLACEHOLDERS, *Direction])})\b[^{{}}]*\}}|{_VARIATION}")
_LONGEST_NAME = 4
_MISSPELT_PERCENT = 75


def is_in_our_format(path: Path) -> bool:
    """A text under headings may be both. It is a booklet if that reading finds a game, or tells less."""
    if path.suffix.lower() not in ADVENTURE_SUFFIXES:
        return False
    text = read_text(path)
    has_title = text.lstrip().startswith("#")
    written = list(entries(text))
    if _BRACES.search(text) or _has_a_link(written) or any(_is_our_own(each, has_title) for each in written):
        return True
    return not text.strip() or (has_title and not _is_more_as_a_booklet(text, path))


def has_our_keywords(path: Path) -> bool:
    """A file without any is read aloud as a booklet, since that reading knows more kinds of markup."""
    if path.stat().st_size > MAX_TEXT_BYTES or path.suffix.lower() not in ADVENTURE_SUFFIXES:
        return False
    with suppress(FileFault):
        return any(map(_is_a_keyword, entries(read_text(path)))) and is_in_our_format(path)
    return False


def _is_a_keyword(entry: Entry) -> bool:
    if entry.key is Key.UNKNOWN:
        return bool(entry.label and closest(entry.label, KEYWORDS, _MISSPELT_PERCENT))
    return entry.key in KEYWORDS.values() or bool(_BRACES.search(entry.value))


def _has_a_link(written: Sequence[Entry]) -> bool:
    headings = {section_id(each.value) for each in written if each.key is Key.HEADING}
    return any(
        section_id(each.value) in headings
        for each in written
        if each.key in (Key.ONWARD, Key.OTHERWISE, Key.CALL)
    )


def _is_our_own(entry: Entry, has_title: bool) -> bool:
    if entry.key is Key.CHOICE or (has_title and entry.key is Key.UNKNOWN):
        return bool(entry.label and ARROW.search(entry.value))
    if entry.key in _OUR_OWN_BEFORE_NAMES:
        longest = max(len(name.split()) for name in entry.value.split(","))
        is_a_name = 0 < longest <= _LONGEST_NAME and not _PROSE.search(entry.value)
        return is_a_name and (has_title or entry.key is Key.ONWARD)
    if entry.key is Key.NOTE:
        return entry.value.startswith((DOUBT, QUOTED))
    if entry.key is Key.REWARD:
        with suppress(values.BadValue):
            return bool(values.rewards(entry.value))
    return entry.key in _OUR_OWN or (entry.key is Key.ROLL and len(entry.value.split()) == 1)


def _is_more_as_a_booklet(text: str, path: Path) -> bool:
    from assistant.story.booklet.loading import load_booklet
    from assistant.story.importing.importer import find_game

    try:
        game = find_game(load_booklet(path))
    except FileFault:
        return False
    has_values = any(
        enemy.sentences for each in game.passages for one in each.challenges for enemy in one.enemies
    )
    # In our format, a note may well say "gå til 2".
    steps = (one.marked.section.lines[each.line].text for one in game.passages for each in one.set_aside)
    has_jumps = game.is_branching and not all(line.lower().startswith(Key.NOTE) for line in steps)
    if has_jumps or game.habits.has_labels or (has_values and "Fiende:" not in text):
        return True
    written = list(entries(text))
    keywords = {each.key for each in written if _is_a_keyword(each)}
    if not keywords and parse_adventure(text, path)[1]:
        return True
    heard = [each.text for one in game.passages for each in one.sentences if each not in one.secrets]
    if any(f"{each.label}: {each.value}" in heard for each in written if _is_a_sentence_as_answer(each)):
        return True
    # What only our reading would tell is markup, or a secret that is marked in a booklet's way.
    told = " ".join(each.value for each in written if each.key in (Key.TEXT, Key.LITERAL, Key.UNKNOWN))
    whole = " ".join([*heard, *(each.title for each in game.booklet.sections)])
    if keywords <= {Key.NOTE}:
        return bool(Counter(told.split()) - Counter(whole.split()))
    # Beside our keywords, a little bold type makes no booklet.
    return bool(_words(told) - _words(whole))


def _is_a_sentence_as_answer(entry: Entry) -> bool:
    return entry.key is Key.ANSWER and entry.value.endswith(".")


def _words(text: str) -> Counter[str]:
    return Counter(word for word in spoken_form(text).split() if not word.isdecimal())
