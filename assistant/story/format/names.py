"""The flags, things and counters of one file, and the conditions that are written with them."""

import re
from collections.abc import Iterable
from contextlib import suppress

from assistant.files.suggestion import suggestion
from assistant.language.morphology import is_kind_of, same_word
from assistant.language.words import spoken_form
from assistant.story.challenges import FACTS, HAS_PLAYED, RESERVED_FACTS
from assistant.story.core.conditions import Clause, Condition, Value, fact, words_of
from assistant.story.format import values
from assistant.story.format.keywords import AND, AT_LEAST, AT_MOST, IS, NOT, OR, Entry, Key
from assistant.story.format.values import BadValue

MAX_THINGS = 200
MAX_CONDITION_WORDS = 200

_WORD = re.compile(r"(?<!\w)-[0-9]+\b|[^\W_]+")
_ARTICLE = re.compile(r"^(?:en|ei|et|ett|én|den|det|de) (?=.)")


class Names:
    """Conditions may come before the line that sets their flag, so the whole file is read first."""

    def __init__(self, entries: Iterable[Entry] = ()) -> None:
        self.things: dict[str, str] = {}
        self._own: set[str] = set()
        self._counters: set[str] = set()
        for entry in entries:
            # The section that has the line reports it.
            with suppress(BadValue):
                self._learn(entry)

    def own(self, written: str) -> str:
        """The variable that a line changes."""
        name = spoken_form(written)
        if name not in self._own and fact(name) in RESERVED_FACTS:
            raise BadValue(f"«{name}» holder spillet rede på selv. Velg et annet ord.")
        return self.variable(name) or self._unknown(name)

    def thing(self, written: str) -> str:
        said = spoken_form(written)
        name = self._thing_called(said) or self._unknown(said, Key.GAIN)
        amount = values.number(name.partition(" ")[0])
        if isinstance(amount, int) and amount > 1 and values.number(said.partition(" ")[0]) == 1:
            counter = name.split()[-1]
            raise BadValue(f"«{self.things[name]}» er én ting. Bruk «Tell: {counter}» for å telle.")
        return name

    def variable(self, name: str) -> str | None:
        """Things and counters are known in any form, and things by a part: "eplet" for "et rødt eple"."""
        if name in self._own:
            return name
        counters = (
            [each for each in self._counters if _are_forms(name, each)] if not self._is_fact(name) else []
        )
        return counters[0] if len(counters) == 1 else self._thing_called(name)

    def condition(self, text: str, line: int) -> Condition:
        """ "Og" binds tighter than "eller". A flag that has one of them in its name is taken whole."""
        words = _WORD.findall(text.lower())
        if len(words) > MAX_CONDITION_WORDS:
            raise BadValue(f"vilkåret er for langt. Grensen er {MAX_CONDITION_WORDS} ord.")
        alternatives: list[list[Clause]] = [[]]
        while True:
            ends = [*(at for at, word in enumerate(words) if word in (AND, OR)), len(words)]
            end = next((at for at in reversed(ends) if _named(words[:at]) in self._own), ends[0])
            alternatives[-1].append(self._clause(words[:end]))
            if end == len(words):
                return Condition(tuple(map(tuple, alternatives)), line)
            alternatives += [[]] if words[end] == OR else []
            words = words[end + 1 :]

    def _clause(self, words: list[str]) -> Clause:
        wanted, name = words[:1] != [NOT], _named(words)
        words = words[not wanted :]
        if not name:
            raise BadValue("det mangler et ord å sjekke, som i «Hvis nøkkel:» eller «Krever: nøkkel».")
        if name in self._own:
            return Clause(name, wanted)
        if self._is_fact(name):
            return Clause(fact(name), wanted)
        if (
            words[0] in (AT_LEAST, AT_MOST)
            and words[2:]
            and isinstance(number := values.number(words[1]), int)
        ):
            counter = self.own(" ".join(words[2:]))
            if counter in self.things and counter not in self._counters:
                raise BadValue(f"«{self.things[counter]}» er én ting. Bruk «Tell: {words[-1]}» for å telle.")
            is_least = words[0] == AT_LEAST
            return Clause(counter, wanted == is_least, number if is_least else number + 1)
        for at in (at for at in range(1, len(words) - 1) if words[at] == IS):
            if found := self.variable(" ".join(words[:at])):
                return Clause(found, wanted, equals=self.value(found, " ".join(words[at + 1 :])))
        return Clause(self.variable(name) or self._unknown(name), wanted)

    def value(self, name: str, written: str) -> Value:
        """ "Tre" is a number only for a counter."""
        return values.number(written) if name in self._counters else values.value(written)

    def _is_fact(self, name: str) -> bool:
        return fact(name) in FACTS or name.startswith(f"{HAS_PLAYED} ")

    def _learn(self, entry: Entry) -> None:
        match entry.key:
            case Key.FLAG:
                names = list(values.phrases(entry.value))
            case Key.SET:
                names = [spoken_form(values.assignment(entry.value)[0])]
            case Key.COUNT:
                names = [spoken_form(values.count(entry.value)[0])]
                self._counters.update(names if len(self._counters) < MAX_THINGS else ())
            case Key.GAIN:
                for spoken in values.things(entry.value):
                    self._learn_thing(spoken)
                return
            case _:
                return
        self._own.update(name for name in names if fact(name) not in RESERVED_FACTS)

    def _learn_thing(self, spoken: str) -> None:
        """One past the limit stays unknown, and its line is then refused."""
        name = thing_name(spoken)
        is_new = name not in self.things and len(self.things) < MAX_THINGS
        if is_new and not any(_are_forms(name, each) for each in self.things):
            self.things[name] = spoken
            self._own.add(name)

    def _thing_called(self, name: str) -> str | None:
        bare = thing_name(name)
        if found := next((each for each in (name, bare) if each in self.things), None):
            return found
        fitting = [each for each in self.things if _are_forms(bare, each)] or [
            each
            for each in self.things
            if all(any(same_word(word, other) for other in each.split()) for word in bare.split())
        ]
        if fitting[1:]:
            raise BadValue(f"«{name}» kan være både «{fitting[0]}» og «{fitting[1]}». Skriv hele navnet.")
        return next(iter(fitting), None)

    def _unknown(self, name: str, key: Key = Key.FLAG) -> str:
        if key is Key.GAIN and len(self.things) == MAX_THINGS:
            raise BadValue(f"for mange ting. Grensen er {MAX_THINGS}.")
        if key is Key.GAIN and name in self._own:
            raise BadValue(f"«{name}» er ikke en ting. Bruk «Glem: {name}», eller gi den med «Får:».")
        known = self.things.keys() if key is Key.GAIN else sorted({*self._own, *map(words_of, FACTS)})
        within = [each for each in known if any(is_kind_of(each.split()[-1], word) for word in name.split())]
        meant = f"{AT_LEAST} 2 {within[0]}" if within and within[0] in self._counters else "".join(within[:1])
        example = f" Skriv for eksempel «{meant}»." if meant else suggestion(name, known)
        advice = example or " Skal linjen leses høyt, setter du «>» foran."
        lines = f"«Får: {name}»" if key is Key.GAIN else f"«Husk: {name}» eller «Får: {name}»"
        raise BadValue(f"ingen del har {lines}.{advice}")


def thing_name(spoken: str) -> str:
    return _ARTICLE.sub("", spoken_form(spoken))


def _named(words: list[str]) -> str:
    return spoken_form(" ".join(words[words[:1] == [NOT] :]))


def _are_forms(one: str, other: str) -> bool:
    words, others = one.split(), other.split()
    return len(words) == len(others) and all(map(same_word, words, others))
