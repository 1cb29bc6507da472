"""What a die must show: "4 eller mer", "minst fire", "4–6"."""

import re
from typing import NamedTuple

from assistant.story.importing.cues import cue, number_in

_FACE = r"(?<![\w–-])(?:[1-6]|en|ett|to|tre|fire|fem|seks|ener|toer|treer|firer|femmer|sekser)(?!\w| år)"
_HIGH = rf"(?:minst|fra og med|<difficulty>:?) (?:en )?(?P<face>{_FACE})|(?P<same>{_FACE}) ?<at_least>"
_ABOVE = rf"(?:over|mer enn|høyere enn) (?!en )(?P<face>{_FACE})(?! (?!øyne|på|så|går|kom|kl)[a-zæøå]+er\b)"
_LOW = rf"(?P<face>{_FACE}) ?<at_most>|(?:høyst|maks) (?P<same>{_FACE})"
_BELOW = rf"(?:under|mindre enn|lavere enn) (?!en )(?P<face>{_FACE})"
_RUN = (
    rf"{_FACE}(?:(?: ?[–-] ?| til |, ?| eller |, eller | og ){_FACE.replace('–-', '')})+"
    r"|(?:får|fikk|triller|slår|viser|på|blir) (?:\w+ )?(?:en )?(?:6|seks|sekser|1(?=\W*$|[,:])|ener)\b"
)
_LOWEST, _HIGHEST = 1, 6


class Threshold(NamedTuple):
    needed: int
    # Whether the words are about reaching it, or about falling short.
    is_success: bool


def threshold_in(text: str) -> Threshold | None:
    """The first one."""
    found: list[tuple[int, Threshold]] = []
    for pattern, step, is_success in (
        (_HIGH, 0, True),
        (_ABOVE, 1, True),
        (_LOW, 1, False),
        (_BELOW, 0, False),
    ):
        if match := cue(pattern).search(text):
            face = match["face"] or match.groupdict()["same"]
            found.append((match.start(), Threshold(number_in(face) + step, is_success)))
    for run in cue(_RUN).finditer(text):
        faces = [number_in(word) for word in re.findall(r"\w+", run[0]) if cue(_FACE).fullmatch(word)]
        if faces[-1] == _HIGHEST and (len(faces) == 1 or faces[0] > _LOWEST or not run[0][0].isdigit()):
            found.append((run.end(), Threshold(faces[0] if faces[0] > _LOWEST else _HIGHEST, True)))
        elif faces[0] == _LOWEST and faces[-1] < _HIGHEST:
            found.append((run.end(), Threshold(faces[-1] + 1, False)))
    return next((each for _, each in sorted(found) if _LOWEST < each.needed <= _HIGHEST), None)
