"""The lines and braces that say how an adventure is performed."""

import re
from pathlib import PureWindowsPath

from assistant.files.suggestion import suggestion
from assistant.story.format.values import BadValue
from assistant.telling.cast.casting import Casting
from assistant.telling.marks import Direction, mark
from assistant.telling.script import BUILT_IN_SOUNDS, Voice

LONGEST_PAUSE = 10
_USUAL_PAUSE = "1"
_DIRECTION = re.compile(rf"\{{ *({'|'.join(Direction)})\b(?!/):? *([^{{}}|]*?) *\}}", re.IGNORECASE)
_CASTING = re.compile(
    r"(?P<names>[^\W\d_][\w /-]{0,80}?)\s*(?:=|:| er | har )?\s*\b(?P<voice>\w+)(?: stemme)?"
)


class DirectionParser:
    """Gathers the sounds of one section."""

    def __init__(self) -> None:
        # The files that are named, with the line.
        self.files: list[tuple[str, int]] = []

    def marked(self, text: str, line: int) -> str:
        return _DIRECTION.sub(lambda found: self.mark(Direction(found[1].lower()), found[2], line), text)

    def mark(self, direction: Direction, value: str, line: int) -> str:
        match direction:
            case Direction.PAUSE:
                return mark(direction, _seconds(value or _USUAL_PAUSE))
            case Direction.SOUND:
                return mark(direction, self._sound(value, line))
            case Direction.SPEAKER if not value.replace(" ", "").replace("-", "").isalpha():
                raise BadValue("skriv hvem som snakker slik: {sier trollet}.")
            case Direction.WHISPER | Direction.CALL if value:
                raise BadValue(f"ordene skal stå etter parentesen: {{{direction}}} {value}")
        return mark(direction, value)

    def _sound(self, name: str, line: int) -> str:
        if (built_in := name.lower().rstrip(".")) in BUILT_IN_SOUNDS:
            return built_in
        written = PureWindowsPath(name)
        if not written.suffix:
            advice = (
                suggestion(name, BUILT_IN_SOUNDS) or f" Velg {', '.join(BUILT_IN_SOUNDS)} eller en lydfil."
            )
            raise BadValue(f"ukjent lyd «{name}».{advice}")
        if written.anchor or "{" in name or "}" in name or ".." in written.parts:
            raise BadValue("en lydfil må ligge ved siden av eventyret, eller i en mappe der.")
        self.files.append((written.as_posix(), line))
        return written.as_posix()


def _seconds(written: str) -> str:
    found = re.fullmatch(r"([0-9]{1,3}(?:[.,][0-9]+)?) ?(?:s|sek\.?|sekund|sekunder)?", written)
    if not found or float(seconds := found[1].replace(",", ".")) > LONGEST_PAUSE:
        raise BadValue(f"skriv en pause slik: {{pause 2}}. Grensen er {LONGEST_PAUSE} sekunder.")
    return seconds


def castings(text: str) -> list[Casting]:
    """ "trollet/Brumle dyp, dronningen mild"."""
    found = []
    for item in filter(str.strip, re.split("[,;]", text.rstrip("."))):
        written = _CASTING.fullmatch(item.strip())
        if not written or written["voice"].lower() not in tuple(Voice):
            raise BadValue(f"skriv stemmene slik: «Stemmer: trollet dyp, musa lys». Velg {', '.join(Voice)}.")
        names = tuple(filter(None, map(str.strip, written["names"].split("/"))))
        found.append(Casting(names, Voice(written["voice"].lower())))
    return found
