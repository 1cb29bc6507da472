"""An author's directions inside a text: a pause, a sound, a manner or a speaker."""

import re
from dataclasses import dataclass
from enum import StrEnum

# Unicode's non-characters, so no text has them by chance.
MARK = re.compile("\ufdd0(\\w+) ([^\ufdd0\ufdd1]*)\ufdd1 ?")


class Direction(StrEnum):
    PAUSE = "pause"
    SOUND = "lyd"
    WHISPER = "hvisk"
    CALL = "rop"
    SPEAKER = "sier"


@dataclass(frozen=True)
class Mark:
    direction: Direction
    value: str
    # In the text without its marks.
    position: int


def mark(direction: Direction, value: str = "") -> str:
    return f"\ufdd0{direction} {value}\ufdd1"


def taken_apart(marked: str) -> tuple[str, list[Mark]]:
    text, *pieces = MARK.split(marked)
    marks = []
    for direction, value, following in zip(pieces[::3], pieces[1::3], pieces[2::3], strict=True):
        marks.append(Mark(Direction(direction), value, len(text)))
        text += following
    return text, marks
