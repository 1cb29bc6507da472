"""What stands after the colon of each keyword."""

import re

from assistant.files.suggestion import suggestion
from assistant.language.morphology import Article
from assistant.language.numbers import NUMBERS, spell
from assistant.language.words import spoken_form
from assistant.story.adventure import PICTURES
from assistant.story.challenges import Fight, Foe, Lock, Monster, Reward, Roll
from assistant.story.core.conditions import Value
from assistant.story.format.keywords import Entry, Key

MAX_PHRASES = 30
MAX_PHRASE_WORDS = 15
MAX_FOES = 8
MAX_MONSTER_VALUE = 20
MAX_NAME_LENGTH = 60
MAX_NUMBER = 9999
SET_TO = "til"
STAT_NAMES = {"hearts": "hjerter", "attack": "angrep", "defence": "forsvar", "mana": "mana"}
LIST_SEPARATOR = re.compile(r"[,;|/]")

_COUNTS = {word: count for word, count in NUMBERS.items() if 1 <= count <= 9} | {"én": 1}
_COUNTS |= {str(number): number for number in range(1, 10)}
_COUNT = "|".join(_COUNTS)
_FOE = re.compile(rf"(?:({_COUNT}) )?(.+?)(?: fra ({_COUNT})(?: helter| helt| spillere)?)?", re.IGNORECASE)
_ROLL = re.compile(rf"(?:minst )?({_COUNT})(?: eller mer)?")
_ASSIGNMENT = re.compile(rf"(.+?)(?: {SET_TO}\b| ?=) ?(.*)", re.IGNORECASE)
_CHANGE = re.compile(r"(.+?)(?: ?(\+|pluss )| (-|–|−|minus )) ?(\w+)\.?", re.IGNORECASE)
_STATS = {word: stat for stat, word in STAT_NAMES.items()} | {"hjerte": "hearts", "liv": "hearts"}
_ARTICLES: dict[str, Article] = {"en": "en", "ei": "ei", "et": "et"}
_FILLERS = ("og", "med", "har", "i", "på")
# "Luka på maskinen" is a hatch, not a machine.
_BEYOND_THE_SPELL = re.compile(r"(?:(?! på | i | til ).)*(?:portal|maskin)(?:en|er|ene|a)?\b")


class BadValue(Exception):
    """The message is the cause, for the person who wrote the line."""


def items(text: str) -> list[str]:
    """The members of a list, as they are written."""
    found = [part.strip(" \"'«»“”.") for part in LIST_SEPARATOR.split(text) if spoken_form(part)]
    if not found:
        raise BadValue("det mangler ord etter kolon.")
    if len(found) > MAX_PHRASES:
        raise BadValue(f"listen er for lang. Grensen er {MAX_PHRASES}.")
    return found


def phrases(text: str) -> tuple[str, ...]:
    found = tuple(dict.fromkeys(spoken_form(item) for item in items(text)))
    if any(len(phrase.split()) > MAX_PHRASE_WORDS for phrase in found):
        raise BadValue(f"dette er for langt til å sies. Grensen er {MAX_PHRASE_WORDS} ord.")
    return found


def answers(text: str) -> tuple[str, ...]:
    """A number is said as a word, however it is written."""
    return tuple(dict.fromkeys(form for phrase in phrases(text) for form in (spelt(phrase), phrase)))


def spelt(phrase: str) -> str:
    return re.sub(r"\b[0-9]{1,6}\b", lambda digits: spell(int(digits[0])), phrase)


def things(text: str) -> list[str]:
    """As they are said in the middle of a sentence."""
    found = items(text.replace(" og ", ","))
    if any(len(each) > MAX_NAME_LENGTH or {"{", "}"} & set(each) for each in found):
        raise BadValue("skriv en ting med noen få ord, slik: «Får: et eple».")
    return [each[0].lower() + each[1:] if each.split()[0].lower() in _ARTICLES else each for each in found]


def value(text: str) -> Value:
    if not re.fullmatch("-?[0-9]+", text):
        return text
    if len(text) > MAX_NAME_LENGTH or abs(int(text)) > MAX_NUMBER:
        raise BadValue(f"tallet er for stort. Grensen er {MAX_NUMBER}.")
    return int(text)


def number(word: str) -> Value:
    """The word itself if it is no number."""
    return (NUMBERS | _COUNTS).get(word.lower(), value(word))


def assignment(text: str) -> tuple[str, str]:
    found = _ASSIGNMENT.fullmatch(text)
    if not found or not spoken_form(found[1]):
        raise BadValue("skriv slik: «Sett: mynter til 3», eller «Sett: vær til {sol|regn}».")
    return found[1], found[2]


def count(text: str) -> tuple[str, int]:
    found = _CHANGE.fullmatch(text)
    name, amount = (found[1], number(found[4])) if found else (text, 1)
    if (
        not isinstance(amount, int)
        or not re.fullmatch(r"[^\W\d_][\w -]*\.?", name)
        or len(name) > MAX_NAME_LENGTH
    ):
        raise BadValue("skriv slik: «Tell: mynter», «Tell: mynter + 2» eller «Tell: mynter - 1».")
    return name, -amount if found and found[3] else amount


def picture(text: str) -> str:
    return _one_of(text, PICTURES, "bilde")


def rewards(text: str) -> list[Reward]:
    return [Reward(_one_of(item, tuple(Reward), "belønning")) for item in items(text.replace(" og ", ","))]


def fight(entry: Entry) -> Fight:
    foes: list[Foe] = []
    for item in items(re.sub(" og ", ",", entry.value, flags=re.IGNORECASE)):
        match = _FOE.fullmatch(" ".join(re.findall(r"[^\W_]+", item)))
        assert match, "the pattern takes any words"
        number, min_heroes = (_COUNTS[(word or "1").lower()] for word in match.group(1, 3))
        foes += [Foe(match[2], min_heroes)] * number
    if len(foes) > MAX_FOES:
        raise BadValue(f"for mange fiender. Grensen er {MAX_FOES}.")
    if all(foe.min_heroes > 1 for foe in foes):
        raise BadValue("minst én fiende må stå uten «fra», ellers har én helt ingen å møte.")
    return Fight(tuple(foes), line=entry.line)


def monster(text: str) -> Monster:
    """A name, and any values in either order: "et slimmonster, 3 hjerter, angrep 2"."""
    words = re.findall(r"[^\W_]+", text)
    article = _ARTICLES.get(words[0].lower()) if len(words) > 1 else None
    words = words[bool(article) :]
    numbers = [
        int(word) if word.isdecimal() else NUMBERS.get(word.lower()) for word in (w[:9] for w in words)
    ]
    marks = (at for at, word in enumerate(words) if word.lower() in _STATS or numbers[at] is not None)
    end = next(marks, len(words))
    name = " ".join(words[:end][: -1 if end > 1 and words[end - 1].lower() in _FILLERS else None])
    stats = [_STATS[word.lower()] for word in words[end:] if word.lower() in _STATS]
    given = [number for number in numbers[end:] if number is not None]
    fillers = sum(word.lower() in _FILLERS for word in words[end:])
    is_whole = len(stats) == len(set(stats)) == len(given) and 2 * len(stats) + fillers == len(words[end:])
    if not name.replace(" ", "").isalpha() or len(name) > MAX_NAME_LENGTH or not is_whole:
        raise BadValue("skriv en fiende slik: «Fiende: et slimmonster, hjerter 3, angrep 3, forsvar 2».")
    found = dict(zip(stats, given, strict=True))
    if found.get("hearts") == 0 or max(given, default=0) > MAX_MONSTER_VALUE:
        raise BadValue(f"en fiende må ha minst ett hjerte, og ingen verdi kan være over {MAX_MONSTER_VALUE}.")
    return Monster(name, article, tuple(found.items()))


def lock(entry: Entry) -> Lock:
    is_special = entry.key is Key.SPECIAL_LOCK or _BEYOND_THE_SPELL.match(entry.value.lower())
    return Lock(thing(entry), not is_special, line=entry.line)


def thing(entry: Entry) -> str:
    return phrases(entry.value)[0]


def roll(entry: Entry) -> Roll:
    match = _ROLL.fullmatch(spoken_form(entry.value))
    if not match or not 2 <= _COUNTS[match[1]] <= 6:
        raise BadValue("«Kast» skal ha det terningen minst må vise: et tall fra 2 til 6.")
    return Roll(_COUNTS[match[1]], line=entry.line)


def _one_of(text: str, known: tuple[str, ...], kind: str) -> str:
    name = spoken_form(text)
    if name not in known:
        advice = suggestion(name, known) or f" Velg blant: {', '.join(known)}."
        raise BadValue(f"ukjent {kind} «{text[:40]}».{advice}")
    return name
