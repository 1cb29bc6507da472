"""A name is a person: who is meant by what the table calls them."""

from collections import Counter
from collections.abc import Iterable

from rapidfuzz.distance import JaroWinkler

from assistant.language.sounds import sound_of
from assistant.language.words import keys_of

# They tell two of a name apart, and name nobody by themselves.
_EPITHETS = frozenset(("lille", "store", "vesle", "gamle", "unge", "lillebror", "lillesøster"))
# The share of their sounds that two names must have in common.
_ALIKE = 0.8


def short_forms(names: Iterable[str]) -> dict[str, str]:
    """Each name, and each word of it that is nobody else's: "Sofie" for "lille Sofie"."""
    names = list(names)
    parts = [(part, name) for name in names for part in dict.fromkeys(name.replace("-", " ").split())]
    owners = Counter(part.casefold() for part, _ in parts)
    own = {
        part: name
        for part, name in parts
        if owners[part.casefold()] == 1 and len(part) > 1 and part.casefold() not in _EPITHETS
    }
    return {name: name for name in names} | own


def person_called(said: str, names: Iterable[str]) -> str | None:
    """Never someone whose name is merely like it."""
    keys = keys_of(said)
    return next((name for form, name in short_forms(names).items() if keys_of(form) == keys), None)


def sounds_like(said: str, names: Iterable[str]) -> str | None:
    """Whose name this may be another spelling of: "Tea" and "Thea"."""
    sounds = [sound_of(key) for key in keys_of(said)]
    forms = short_forms(names).items()
    return next((name for form, name in forms if [sound_of(key) for key in keys_of(form)] == sounds), None)


def nearest_name(said: str, names: Iterable[str]) -> str | None:
    """The name that this one may be a correction of: "Kari" and "Kair"."""
    heard = sound_of(said.casefold())
    shares = {name: JaroWinkler.similarity(heard, sound_of(name.casefold())) for name in names}
    return max((name for name in shares if shares[name] >= _ALIKE), key=shares.__getitem__, default=None)
