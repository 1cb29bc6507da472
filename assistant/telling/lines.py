"""Events to sentences, by the lines files. docs/grammar.md describes them."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from copy import copy
from pathlib import Path
from random import Random
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from assistant.errors import BordvennError
from assistant.files import places
from assistant.files.yaml_file import Strict, read_yaml, yaml_files_in
from assistant.language.numbers import spell
from assistant.language.words import listed
from assistant.telling.address import addressed
from assistant.telling.cast.casting import in_one_voice
from assistant.telling.events import Event, Fact, Passage, Told
from assistant.telling.sentences import split_sentences

_FIELD = re.compile(r"\{([\w.]+)(?::([^{}]+))?\}")
_SENTENCE_START = re.compile(r"(^|(?<!\.\.)[.!?]\s+)(«?)([^\W\d_])")

_Wordings = Annotated[
    list[str],
    BeforeValidator(lambda value: [value] if isinstance(value, str) else value),
    Field(min_length=1),
]


class _LinesFile(Strict):
    lines: dict[str, _Wordings] = {}
    sounds: dict[str, Literal["hit", "miss", "magic"]] = {}


class Lines:
    def __init__(
        self, paths: Iterable[Path], choice: Random | None = None, unsaid: Collection[str] = ()
    ) -> None:
        """Events of the kinds in `unsaid` are passed over."""
        self._unsaid = unsaid
        self.wordings: dict[str, list[str]] = {}
        self._sounds: dict[str, str] = {}
        self._choice = choice or Random()
        self._last_used: dict[str, str] = {}
        self._in_this_reply: set[str] = set()
        self._to_one = False
        for file in map(read_yaml, paths):
            content = file.as_model(_LinesFile)
            for kind, wordings in content.lines.items():
                for index, wording in enumerate(wordings):
                    if re.search(
                        "[{}]", _FIELD.sub("", addressed(wording, True) + addressed(wording, False))
                    ):
                        raise file.fault(("lines", kind, index), "en krøllparentes står feil.")
            self.wordings |= content.lines
            self._sounds |= content.sounds

    def rehearsal(self) -> "Lines":
        """A copy that chooses the wordings that this one is going to, and leaves it as it is."""
        twin = copy(self)
        twin._choice, twin._last_used = copy(self._choice), dict(self._last_used)
        return twin

    def sentences(self, told: Sequence[Told], to_one: bool = False) -> tuple[str, ...]:
        self._in_this_reply, self._to_one = set(), to_one
        return tuple(sentence for part in told for sentence in self._sentences(part))

    def cue(self, told: Sequence[Told]) -> str | None:
        """The sound of the first event that has one."""
        kinds = (part.kind for part in told if isinstance(part, Event))
        return next((self._sounds[kind] for kind in kinds if kind in self._sounds), None)

    def _sentences(self, part: Told) -> tuple[str, ...]:
        if isinstance(part, Passage):
            return part.sentences
        if part.kind in self._unsaid:
            return ()
        text = _capitalised(self._line(part))
        return in_one_voice(text, part.speaker) if part.speaker else split_sentences(text)

    def _line(self, event: Event) -> str:
        if event.kind not in self.wordings:
            raise BordvennError(f"Replikken «{event.kind}» mangler i content/.")
        wordings = self.wordings[event.kind]
        fresh = [wording for wording in wordings if wording != self._last_used.get(event.kind)]
        unheard = [wording for wording in fresh if wording not in self._in_this_reply]
        self._last_used[event.kind] = wording = self._choice.choice(unheard or fresh or wordings)
        self._in_this_reply.add(wording)
        wording = addressed(wording, self._to_one)
        return _FIELD.sub(lambda field: self._worded(_fact(event, field[1]), field[2]), wording)

    def _worded(self, fact: Fact, form: str | None = None) -> str:
        if form == "s":
            owner = self._worded(fact)
            return owner + ("'" if owner.lower().endswith(("s", "x", "z")) else "s")
        match fact:
            case str():
                return fact
            case int() if form == "face":
                return self._line(Event(f"face_{fact}"))
            case int():
                return _counted(fact, *form.split("|", 1)) if form and "|" in form else spell(fact)
            case Event():
                return self._line(fact)
            case tuple():
                return listed(map(self._worded, fact), form or "og")
            case _:
                return self._worded(fact["name"])


def lines_files(game: str, root: Path = places.SHIPPED) -> list[Path]:
    """The game's own come last, so it can reword the table's."""
    folders = (places.CONTENT / "table", root / "content" / game)
    return [path for folder in folders for path in yaml_files_in(folder / "lines")]


def _fact(event: Event, path: str) -> Fact:
    fact: Fact = event.facts
    for name in path.split("."):
        if not isinstance(fact, Mapping) or name not in fact:
            raise BordvennError(f"Replikken «{event.kind}» bruker {{{path}}}, som ikke finnes.")
        fact = fact[name]
    return fact


def _counted(number: int, one: str, many: str) -> str:
    return one if number == 1 else f"{spell(number) if number else 'ingen'} {many}"


def _capitalised(text: str) -> str:
    return _SENTENCE_START.sub(lambda start: start[1] + start[2] + start[3].upper(), text)
