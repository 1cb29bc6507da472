"""A booklet as sound files, one for each section."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from assistant.audio.files import write_wav
from assistant.story.booklet.booklet import Section
from assistant.telling.sentences import split_sentences
from assistant.voice.narrator import Narrator, joined

_LONGEST_NAME = 50


def record_audiobook(
    sections: Sequence[Section], narrator: Narrator, folder: Path, speed: float = 1.0
) -> Iterator[Path]:
    """Yields each file once it is whole. The names sort in reading order."""
    digits = max(2, len(str(len(sections))))
    for number, section in enumerate(sections, 1):
        name = "-".join(re.findall(r"\w+", section.title.lower()))[:_LONGEST_NAME]
        path = folder / f"{number:0{digits}}-{name or 'del'}.wav"
        sentences = split_sentences(section.read_aloud) or ("",)
        write_wav(path, joined([narrator.say(sentence, speed) for sentence in sentences]))
        yield path
