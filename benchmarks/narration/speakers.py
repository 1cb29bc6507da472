"""Who each quote is given to, in tales with no casting (model-labelled).

python -m benchmarks.narration.speakers [unseen | tuning | hard] [--show]
python -m benchmarks.narration.speakers --booklets FOLDER [--show]

The three sets are model-written. In them, [[name]] stands before each piece of speech, and [[-]] before a
quote that nobody says. FOLDER has the files that public-tales.yaml labels.
"""

import argparse
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from assistant.story.booklet.loading import load_booklet
from assistant.telling.cast.casting import Cast
from assistant.telling.script import Role, Words, parts_of

NOBODY = "-"
RIGHT, NARRATOR, WRONG = "right", "left to the narrator", "wrong"


@dataclass(frozen=True)
class Labelled:
    # A slash joins words for one speaker.
    speaker: str
    scene: str
    place: int


def judged(scenes: Sequence[str], quotes: Sequence[Labelled]) -> Iterator[tuple[str, str]]:
    """A verdict for each quote. A second voice for one speaker is wrong, and so is one role for two."""
    cast = Cast(scenes)
    heard = {scene: _role_of_each_letter(cast, scene) for scene in scenes}
    roles = [heard[each.scene][_letters(each.scene[: each.place])] for each in quotes]
    speakers_of, roles_of = defaultdict[Role, Counter[str]](Counter), defaultdict[str, Counter[Role]](Counter)
    for quote, role in zip(quotes, roles, strict=True):
        names = quote.speaker.split("/")
        if role and any(role.name == cast.role_called(name).name for name in names if name != NOBODY):
            speakers_of[role][quote.speaker] += 1
            roles_of[quote.speaker][role] += 1
    pairs = {(speakers.most_common(1)[0][0], role) for role, speakers in speakers_of.items()}
    pairs &= {(speaker, its.most_common(1)[0][0]) for speaker, its in roles_of.items()}
    for quote, role in zip(quotes, roles, strict=True):
        around = quote.scene[max(quote.place - 90, 0) : quote.place + 110]
        shown = f"{quote.speaker} / {role and role.name}: {around!r}"
        if role is None:
            yield RIGHT if quote.speaker == NOBODY else NARRATOR, shown
        else:
            yield RIGHT if (quote.speaker, role) in pairs else WRONG, shown


def judged_tales(name: str) -> Iterator[tuple[str, str]]:
    for tale in _yaml(name):
        text, *pieces = re.split(r"\[\[(.+?)\]\]", tale["text"])
        places = {}
        for speaker, following in zip(pieces[::2], pieces[1::2], strict=True):
            places[len(text)] = speaker
            text += following
        yield from judged([text], [Labelled(speaker, text, place) for place, speaker in places.items()])


def judged_booklets(folder: Path) -> Iterator[tuple[str, str]]:
    for name, speakers in _yaml("public-tales").items():
        scenes = [section.read_aloud for section in load_booklet(folder / name).sections]
        places = [(scene, found.start()) for scene in scenes for found in re.finditer(r'"[^"]+"', scene)]
        yield from judged(scenes, [Labelled(who, *at) for who, at in zip(speakers, places, strict=True)])


def _role_of_each_letter(cast: Cast, scene: str) -> list[Role | None]:
    parts = (part for sentence in cast.sentences(scene) for part in parts_of(sentence))
    return [part.role for part in parts if isinstance(part, Words) for _ in range(_letters(part.text))]


def _letters(text: str) -> int:
    return sum(map(str.isalnum, text))


def _yaml(name: str) -> Any:
    return yaml.safe_load(Path(__file__).with_name(f"{name}.yaml").read_text("utf-8"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tales", nargs="?", default="unseen", choices=("unseen", "tuning", "hard"))
    parser.add_argument("--booklets", type=Path, metavar="FOLDER")
    parser.add_argument("--show", action="store_true", help="print each quote that is not right")
    arguments = parser.parse_args()
    verdicts = list(
        judged_booklets(arguments.booklets) if arguments.booklets else judged_tales(arguments.tales)
    )
    for verdict, shown in verdicts if arguments.show else ():
        if verdict != RIGHT:
            print(f"  {verdict}: {shown}")
    totals = Counter(verdict for verdict, _ in verdicts)
    for verdict in (RIGHT, NARRATOR, WRONG):
        print(f"{verdict}: {totals[verdict]} of {len(verdicts)}, {totals[verdict] / len(verdicts):.1%}")


if __name__ == "__main__":
    main()
