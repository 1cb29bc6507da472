"""A picture for a title, so that a child who cannot read can tell one story from another."""

import zlib
from collections.abc import Collection, Sequence

from assistant.files.art import pictures
from assistant.language.morphology import compound_parts, is_kind_of, same_word
from assistant.language.words import spoken_form
from assistant.story.adventure import PICTURES
from assistant.story.core.story import Choice

_FIGURES = ("drage", "troll", "goblin", "heks", "spøkelse", "ulv", "rotte", "edderkopp", "skjelett", "alv")
_STANDS_FOR_ANYTHING = ("stjerne", "fjell", "båt", "nøkkel", "lykt", "måne", "fjær", "skog", "dør", "bro")


def cover_for(title: str, taken: Collection[str] = ()) -> str:
    """The first thing in the title that we have a picture of, and otherwise always the same stand-in."""
    free = [name for name in (*_FIGURES, *PICTURES) if name in pictures() and name not in taken]
    names = sorted(free, key=len, reverse=True)
    named = (name for word in spoken_form(title).split() for name in names if _names(word, name))
    stand_ins = tuple(name for name in _STANDS_FOR_ANYTHING if name not in taken)
    return next(named, None) or one_of(stand_ins or _STANDS_FOR_ANYTHING, title)


def choice_pictures(choices: Sequence[Choice]) -> list[str]:
    """The author's, and for the rest one that no other choice has."""
    taken = [choice.picture for choice in choices if choice.picture]
    found = []
    for choice in choices:
        found.append(choice.picture or cover_for(choice.label, taken))
        taken.append(found[-1])
    return found


def _names(word: str, thing: str) -> bool:
    """ "Trollskogen" shows both a troll and a forest."""
    return is_kind_of(word, thing) or any(same_word(first, thing) for first, _ in compound_parts(word))


def one_of(names: tuple[str, ...], title: str) -> str:
    return names[zlib.crc32(title.encode(errors="replace")) % len(names)]
