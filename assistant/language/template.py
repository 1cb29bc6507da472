"""The template notation of grammar files, parsed into a tree. docs/grammar.md describes it."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, lru_cache

from assistant.language.command import Value
from assistant.language.words import split_words

MAX_NESTING = 12
_REMEMBERED_PARTS = 50_000

_TOKEN = re.compile(r"\.\.\.|<[^<>]*>|\{[^{}]*\}|[^\s()\[\]|*~<>{}]+|\S")
_LIST_SLOT = re.compile(r"\{([\w'-]+):(\w+)(\+?)\}")
_FIXED_SLOT = re.compile(r"\{(\w+)(\+?)=([^{}]+)\}")
_CLOSING = {"(": ")", "[": "]"}


class TemplateError(ValueError):
    pass


@dataclass(frozen=True, eq=False)
class Literal:
    key: str
    written: str


@dataclass(frozen=True, eq=False)
class Series:
    parts: tuple["Template", ...]

    @cached_property
    def plain_words(self) -> frozenset[str]:
        return frozenset(part.key for part in self.parts if isinstance(part, Literal))

    @cached_property
    def other_parts(self) -> tuple["Template", ...]:
        return tuple(part for part in self.parts if not isinstance(part, Literal))


@dataclass(frozen=True, eq=False)
class Choice:
    options: tuple["Template", ...]

    @cached_property
    def is_optional(self) -> bool:
        return NOTHING in self.options

    @cached_property
    def single_words(self) -> frozenset[str]:
        return frozenset(option.key for option in self.options if isinstance(option, Literal))

    @cached_property
    def longer_options(self) -> tuple["Template", ...]:
        return tuple(option for option in self.options if not isinstance(option, Literal))


@dataclass(frozen=True, eq=False)
class Repeat:
    inner: "Template"


@dataclass(frozen=True, eq=False)
class TextOnly:
    inner: "Template"


@dataclass(frozen=True, eq=False)
class ListSlot:
    source: str
    slot: str
    appends: bool


@dataclass(frozen=True, eq=False)
class FixedSlot:
    slot: str
    value: Value
    appends: bool


@dataclass(frozen=True, eq=False)
class Wildcard:
    pass


Template = Literal | Series | Choice | Repeat | TextOnly | ListSlot | FixedSlot | Wildcard

NOTHING = Series(())


def parse_template(text: str, rule: Callable[[str], Template]) -> Template:
    """`rule` gives the template that `<name>` stands for."""
    return _Parser(text, rule).choice(closing=None, depth=0)


@lru_cache(_REMEMBERED_PARTS)
def lists_in(template: Template) -> frozenset[str]:
    match template:
        case ListSlot():
            return frozenset({template.source})
        case Series(parts) | Choice(parts):
            return frozenset().union(*map(lists_in, parts))
        case Repeat(inner) | TextOnly(inner):
            return lists_in(inner)
        case _:
            return frozenset()


@lru_cache(_REMEMBERED_PARTS)
def spoken_words_in(template: Template) -> frozenset[str]:
    """Those that are not text-only."""
    match template:
        case Literal():
            return frozenset({template.key})
        case Series(parts) | Choice(parts):
            return frozenset().union(*map(spoken_words_in, parts))
        case Repeat(inner):
            return spoken_words_in(inner)
        case _:
            return frozenset()


def slot_value(text: str) -> Value:
    return int(text) if re.fullmatch(r"-?\d{1,9}", text) else text


class _Parser:
    def __init__(self, text: str, rule: Callable[[str], Template]) -> None:
        self._tokens = _TOKEN.findall(text)[::-1]
        self._rule = rule

    def choice(self, closing: str | None, depth: int) -> Template:
        if depth > MAX_NESTING:
            raise TemplateError(f"for mange parenteser inni hverandre. Grensen er {MAX_NESTING}.")
        options = [self._series(depth)]
        while (token := self._take()) == "|":
            options.append(self._series(depth))
        if token != closing:
            raise TemplateError(f"mangler «{closing}»." if closing else f"«{token}» lukker ingenting.")
        return options[0] if len(options) == 1 else Choice(tuple(options))

    def _series(self, depth: int) -> Template:
        parts = []
        while self._next not in (None, "|", ")", "]"):
            parts.append(self._part(depth))
        if not parts:
            raise TemplateError("et av alternativene er tomt.")
        return parts[0] if len(parts) == 1 else Series(tuple(parts))

    def _part(self, depth: int) -> Template:
        text_only = self._skip("~")
        part = self._atom(self._take() or "~", depth)
        if self._skip("*"):
            part = Repeat(part)
        return TextOnly(part) if text_only else part

    def _atom(self, token: str, depth: int) -> Template:
        if token in _CLOSING:
            inner = self.choice(_CLOSING[token], depth + 1)
            return inner if token == "(" else Choice((NOTHING, inner))
        if token == "...":
            return Wildcard()
        if token.startswith("<") and token.endswith(">"):
            return self._rule(token[1:-1])
        if slot := _LIST_SLOT.fullmatch(token):
            return ListSlot(slot[1], slot[2], bool(slot[3]))
        if slot := _FIXED_SLOT.fullmatch(token):
            return FixedSlot(slot[1], slot_value(slot[3]), bool(slot[2]))
        words = tuple(Literal(word.key, word.written) for word in split_words(token))
        if not words or token.startswith("{"):
            raise TemplateError(f"forstår ikke «{token}».")
        return words[0] if len(words) == 1 else Series(words)

    @property
    def _next(self) -> str | None:
        return self._tokens[-1] if self._tokens else None

    def _take(self) -> str | None:
        return self._tokens.pop() if self._tokens else None

    def _skip(self, token: str) -> bool:
        return self._next == token and self._take() is not None
