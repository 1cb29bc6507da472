"""A sentence as it is to be performed: who says each part and how, with its pauses and sounds."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Self

from pydantic import GetCoreSchemaHandler
from pydantic_core import core_schema

# The sounds that need no file. audio/effects.py makes them.
BUILT_IN_SOUNDS = (
    "banking",
    "bjelle",
    "fanfare",
    "fottrinn",
    "fugl",
    "magi",
    "plask",
    "torden",
    "tromme",
    "vind",
)
LONGEST_SOUND_SECONDS = 30


class Voice(StrEnum):
    """From low to high, as an author writes them."""

    DEEP = "dyp"
    DARK = "mørk"
    MILD = "mild"
    LIGHT = "lys"
    SQUEAKY = "pipende"


class Manner(StrEnum):
    PLAIN = "vanlig"
    WHISPER = "hvisk"
    CALL = "rop"


@dataclass(frozen=True)
class Role:
    # As the page shows it.
    name: str
    voice: Voice


@dataclass(frozen=True)
class Words:
    text: str
    # None is the narrator.
    role: Role | None = None
    manner: Manner = Manner.PLAIN


@dataclass(frozen=True)
class Pause:
    seconds: float


@dataclass(frozen=True)
class Effect:
    # The name of a built-in sound, or the path of a file.
    source: str


Part = Words | Pause | Effect


@dataclass(frozen=True)
class _Saved:
    text: str
    parts: tuple[Part, ...]


class Sentence(str):
    """To all but the voice it is the written text, so it is shown, compared and joined like any other."""

    parts: tuple[Part, ...]

    def __new__(cls, text: str, parts: tuple[Part, ...] = ()) -> Self:
        sentence = super().__new__(cls, text)
        sentence.parts = parts or (Words(str(text)),)
        return sentence

    @classmethod
    def __get_pydantic_core_schema__(cls, _: Any, handler: GetCoreSchemaHandler) -> core_schema.CoreSchema:
        """Saved as plain text when the narrator has it all."""
        saved = handler.generate_schema(str | _Saved)
        return core_schema.no_info_wrap_validator_function(
            _loaded,
            saved,
            serialization=core_schema.plain_serializer_function_ser_schema(_saved, return_schema=saved),
        )


def parts_of(sentence: str) -> tuple[Part, ...]:
    return sentence.parts if isinstance(sentence, Sentence) else (Words(sentence),)


def speaker_of(sentence: str) -> str | None:
    """The first character who speaks in it."""
    return next(
        (part.role.name for part in parts_of(sentence) if isinstance(part, Words) and part.role), None
    )


def _saved(sentence: str) -> str | _Saved:
    text, parts = str(sentence), parts_of(sentence)
    return text if parts == (Words(text),) else _Saved(text, parts)


def _loaded(value: object, validate: core_schema.ValidatorFunctionWrapHandler) -> str:
    if isinstance(value, str):
        return value
    saved = validate(value)
    return Sentence(saved.text, saved.parts)
