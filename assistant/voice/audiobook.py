"""A booklet as sound files, one for each section."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from assistant.audio.files import as_wav
from assistant.files.output import guard_output, write_output
from assistant.story.booklet.booklet import Section
from assistant.telling.sentences import split_sentences
from assistant.voice.narrator import Narrator, joined

_LONGEST_NAME = 50


def record_audiobook(
    sections: Sequence[Section], narrator: Narrator, folder: Path, speed: float = 1.0, *, force: bool = False
) -> Iterator[Path]:
    """Yields each file once it is whole. The names sort in reading order."""
    digits = max(2, len(str(len(sections))))
    paths = [
        folder / f"{number:0{digits}}-{_name(section)}.wav" for number, section in enumerate(sections, 1)
    ]
    for path in paths:
        guard_output(path, force=force)
    for section, path in zip(sections, paths, strict=True):
        sentences = split_sentences(section.read_aloud) or ("",)
        write_output(path, as_wav(joined([narrator.say(each, speed) for each in sentences])), force=force)
        yield path


def _name(section: Section) -> str:
    return "-".join(re.findall(r"\w+", section.title.lower()))[:_LONGEST_NAME] or "del"
