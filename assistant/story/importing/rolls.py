"""What a die must show: "4 eller mer", "minst fire", "4–6"."""

import re
from typing import NamedTuple

from assistant.story.importing.cues import cue, number_in

_LOWEST, _HIGHEST = 1, 6


class Threshold(NamedTuple):
    needed: int
    # Whether the words are about reaching it, or about falling short.
    is_success: bool


def threshold_in(text: str) -> Threshold | None:
    """The first one."""
    found: list[tuple[int, Threshold]] = []
    for pattern, step, is_success in (
        ("<face_or_more>", 0, True),
        ("<above_a_face>", 1, True),
        ("<face_or_less>", 1, False),
        ("<below_a_face>", 0, False),
    ):
        if match := cue(pattern).search(text):
            face = match["face"] or match.groupdict()["same"]
            found.append((match.start(), Threshold(number_in(face) + step, is_success)))
    for run in cue("<run_of_faces>").finditer(text):
        faces = [number_in(word) for word in re.findall(r"\w+", run[0]) if cue("<face>").fullmatch(word)]
        if faces[-1] == _HIGHEST and (len(faces) == 1 or faces[0] > _LOWEST or not run[0][0].isdigit()):
            found.append((run.end(), Threshold(faces[0] if faces[0] > _LOWEST else _HIGHEST, True)))
        elif faces[0] == _LOWEST and faces[-1] < _HIGHEST:
            found.append((run.end(), Threshold(faces[-1] + 1, False)))
    return next((each for _, each in sorted(found) if _LOWEST < each.needed <= _HIGHEST), None)
