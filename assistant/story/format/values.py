"""What stands after the colon of each keyword."""

import re

from assistant.files.suggestion import suggestion
from assistant.language.morphology import Article, present_tense
from assistant.language.numbers import NUMBERS, spell
from assistant.story.adventure import (
    PICTURES,
    PLACEHOLDERS,
    Condition,
    Fight,
    Foe,
    Lock,
    Monster,
    Reward,
    Roll,
    spoken_form,
)
from assistant.story.format.syntax import Entry, Key

MAX_PHRASES = 30
MAX_PHRASE_WORDS = 15
MAX_FOES = 8
MAX_MONSTER_VALUE = 20
MAX_NAME_LENGTH = 60
STAT_NAMES = {"hearts": "hjerter", "attack": "angrep", "defence": "forsvar", "mana": "mana"}
LIST_SEPARATOR = re.compile(r"[,;|/]")

_COUNTS = {word: number for word, number in NUMBERS.items() if 1 <= number <= 9} | {"én": 1}
_COUNTS |= {str(number): number for number in range(1, 10)}
_COUNT = "|".join(_COUNTS)
_FOE = re.compile(rf"(?:({_COUNT}) )?(.+?)(?: fra ({_COUNT})(?: helter| helt| spillere)?)?")
_ROLL = re.compile(rf"(?:minst )?({_COUNT})(?: eller mer)?")
_STATS = {word: stat for stat, word in STAT_NAMES.items()} | {"hjerte": "hearts", "liv": "hearts"}
_ARTICLES: dict[str, Article] = {"en": "en", "ei": "ei", "et": "et"}
_FILLERS = ("og", "med", "har", "i", "på")
# "Luka på maskinen" is a hatch, not a machine.
_BEYOND_THE_SPELL = re.compile(r"(?:(?! på | i | til ).)*(?:portal|maskin)(?:en|er|ene|a)?\b")


class BadValue(Exception):
    """The message is the cause, for the person who wrote the line."""


def template(text: str) -> str:
    """Text with its placeholders checked and spelt the one way."""
    parts = re.split(r"\{([^{}]*)\}", text)
    if any(brace in part for part in parts[::2] for brace in "{}"):
        raise BadValue("en krøllparentes står alene. Skriv {helt}, eller begynn linjen med «>».")
    for index in range(1, len(parts), 2):
        parts[index] = f"{{{_one_of(parts[index], PLACEHOLDERS, 'navn i krøllparentes')}}}"
    return "".join(parts)


def literal(text: str) -> str:
    return text.replace("{", "{{").replace("}", "}}")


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
    return tuple(dict.fromkeys(form for phrase in phrases(text) for form in (_spelt(phrase), phrase)))


def _spelt(phrase: str) -> str:
    return re.sub(r"\b[0-9]{1,6}\b", lambda digits: spell(int(digits[0])), phrase)


def choice_phrases(text: str) -> tuple[str, ...]:
    """The phrases as written, then as people reword them: "kile ham" is also "kiler ham" and "kile han"."""
    written = phrases(text)
    tensed = [*written, *map(_in_the_present, written)]
    return tuple(dict.fromkeys([*tensed, *(re.sub(r"\bham\b", "han", phrase) for phrase in tensed)]))


def _in_the_present(phrase: str) -> str:
    verb, *rest = phrase.split()
    return " ".join([verb if verb in rest else present_tense(verb), *rest])


def condition(text: str, line: int) -> Condition:
    words = spoken_form(text).split()
    wanted = words[:1] != ["ikke"]
    flag = " ".join(words if wanted else words[1:])
    if not flag:
        raise BadValue("det mangler et ord å sjekke, som i «Hvis nøkkel:» eller «Krever: nøkkel».")
    return Condition(flag, wanted, line)


def picture(text: str) -> str:
    return _one_of(text, PICTURES, "bilde")


def rewards(text: str) -> list[Reward]:
    return [Reward(_one_of(item, tuple(Reward), "belønning")) for item in items(text.replace(" og ", ","))]


def fight(entry: Entry) -> Fight:
    foes: list[Foe] = []
    for item in items(entry.value.lower().replace(" og ", ",")):
        match = _FOE.fullmatch(spoken_form(item))
        assert match, "the pattern takes any words"
        foes += [Foe(match[2], _COUNTS[match[3] or "1"])] * _COUNTS[match[1] or "1"]
    if len(foes) > MAX_FOES:
        raise BadValue(f"for mange fiender. Grensen er {MAX_FOES}.")
    if all(foe.min_heroes > 1 for foe in foes):
        raise BadValue("minst én fiende må stå uten «fra», ellers har én helt ingen å møte.")
    return Fight(tuple(foes), entry.line)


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
    return Lock(thing(entry), not is_special, entry.line)


def thing(entry: Entry) -> str:
    return phrases(entry.value)[0]


def roll(entry: Entry) -> Roll:
    match = _ROLL.fullmatch(spoken_form(entry.value))
    if not match or not 2 <= _COUNTS[match[1]] <= 6:
        raise BadValue("«Kast» skal ha det terningen minst må vise: et tall fra 2 til 6.")
    return Roll(_COUNTS[match[1]], entry.line)


def _one_of(text: str, known: tuple[str, ...], kind: str) -> str:
    name = spoken_form(text)
    if name not in known:
        advice = suggestion(name, known) or f" Velg blant: {', '.join(known)}."
        raise BadValue(f"ukjent {kind} «{text[:40]}».{advice}")
    return name
