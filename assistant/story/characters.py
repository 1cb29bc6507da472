"""Who a story has named: "dronning Amalia", "ekornet Else", "en drage som heter Glo"."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass

from assistant.language.first_names import is_first_name
from assistant.language.morphology import being, infinitive, listed_being

SHE, HE = "hun", "han"
_WORD = re.compile(r"[^\W\d_]+|[«\"“:.!?,]")
_OPENS_A_SENTENCE = frozenset('«"“:.!?')
_PRONOUNS = {"hun": SHE, "henne": SHE, "hennes": SHE, "han": HE, "ham": HE, "hans": HE}
_NOUN = re.compile(
    r"(?P<noun>[^\W\d_]+)(?=(?P<owner> (?:sin|sitt|si|min|mitt|mi|din|ditt|di|hans|hennes|deres)\b)?)"
)
_BEFORE_A_NOUN = re.compile(
    r"\b(?:den|det|denne|dette) (?:\w+[eå],? )+$|\b(?:denne|dette|hele) $", re.IGNORECASE
)
_STILL_TO_NAME = re.compile(r" (?:hete\b|[A-ZÆØÅ])")
_NAMING = ("heter", "het", "kalles")
_LONGEST_CLAUSE = 6


@dataclass(frozen=True)
class Character:
    name: str
    # What it is, in the singular. Empty when the story has not said.
    noun: str = ""
    # SHE, HE or empty.
    pronoun: str = ""


def pronoun_for(noun: str) -> str:
    found = listed_being(noun)
    return (found and found.gender) or ""


def characters_in(sentences: Iterable[str], not_names: Collection[str] = ()) -> list[Character]:
    """The one that was mentioned last comes last."""
    known: dict[str, Character] = {}
    for sentence in sentences:
        words = _WORD.findall(sentence)
        for place, name in _mentions(words, known):
            if name not in not_names:
                old = known.pop(name, Character(name))
                noun = old.noun or _noun_of(words, place)
                known[name] = Character(name, noun, old.pronoun or pronoun_for(noun))
        last = next(reversed(known.values()), None)
        if last and not last.pronoun and (pronoun := _PRONOUNS.get("".join(words[:1]).lower())):
            known[last.name] = Character(last.name, last.noun, pronoun)
    return list(known.values())


def _mentions(words: list[str], known: dict[str, Character]) -> Iterator[tuple[int, str]]:
    """A known character is also mentioned by what it is: "dronningen"."""
    end = 0
    for place, word in enumerate(words):
        if place < end:
            continue
        opens = not place or words[place - 1] in _OPENS_A_SENTENCE
        if (
            word.istitle()
            and len(word) > 1
            and (not opens or word in known or _opens_with_a_name(words, place))
        ):
            end = next((at for at in range(place, len(words)) if not words[at].istitle()), len(words))
            name = " ".join(words[place:end])
            yield (
                place,
                next((old for old in known if {*old.split()} >= {*name.split()} or old + "s" == name), name),
            )
        elif (noun := being(word)) and not "".join(words[place + 1 : place + 2]).istitle():
            yield from [(place, each.name) for each in known.values() if each.noun == noun][-1:]


def _opens_with_a_name(words: list[str], place: int) -> bool:
    """An outcry such as "Plopp!" is no word either, but no verb follows it."""
    following = "".join(words[place + 1 : place + 2])
    return not being(words[place]) and is_first_name(words[place]) and bool(infinitive(following))


def _noun_of(words: list[str], place: int) -> str:
    before = [word.lower() for word in words[max(place - _LONGEST_CLAUSE, 0) : place] if word != ","]
    if before and before[-1] in _NAMING:
        return next(filter(None, map(being, reversed(before))), "")
    if before and (noun := being(before[-1])):
        return noun
    after = words[place + 1 : place + _LONGEST_CLAUSE]
    return next(filter(None, map(being, after)), "") if after[:1] in (["er"], ["var"]) else ""


def with_given_names(text: str, names: Mapping[str, str]) -> str:
    """ "Ungen piper" becomes "Pipi piper". "Den lille ungen" and "ungen sin" cannot take a name, and stay."""
    called = {being(what) or what: name for what, name in names.items()}

    def named(found: re.Match[str]) -> str:
        form = listed_being(word := found["noun"].lower())
        name = called.get(being(found["noun"]) or "")
        is_definite = form and form.is_definite and not form.is_plural and word != form.singular
        is_bound = _BEFORE_A_NOUN.search(text, max(found.start() - 40, 0), found.start()) or found["owner"]
        is_asked_about = _STILL_TO_NAME.match(text, found.end())
        return name if name and is_definite and not (is_bound or is_asked_about) else found[0]

    return _NOUN.sub(named, text) if names else text
