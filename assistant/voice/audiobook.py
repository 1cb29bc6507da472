"""A booklet as sound files, one for each section."""

import hashlib
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from typing import Literal

from mutagen import MutagenError, id3

from assistant.audio.files import as_mp3, as_wav
from assistant.files.output import guard_output, is_ours, write_output
from assistant.files.progress import Progress, Step
from assistant.story.booklet.booklet import Section
from assistant.telling.cast.casting import Cast
from assistant.telling.script import parts_of
from assistant.telling.speakable.phrases import speakable
from assistant.voice.narrator import Narrator, joined

_LONGEST_NAME = 50
# The tag that says what a track was made from.
_RECIPE = "Bordvenn"


@dataclass(frozen=True)
class Audiobook:
    title: str
    sections: Sequence[Section]
    narrator: Narrator
    speed: float = 1.0

    def record(
        self, folder: Path, kind: Literal["mp3", "wav"], progress: Progress, *, force: bool = False
    ) -> Iterator[Path]:
        """Yields each file once it is whole. An MP3 file that would come out the same is not made again."""
        digits = max(2, len(str(len(self.sections))))
        paths = [folder / f"{at:0{digits}}-{_name(each)}.{kind}" for at, each in enumerate(self.sections, 1)]
        for path in paths:
            guard_output(path, force=force)
        cast = Cast([section.read_aloud for section in self.sections])
        chapters = [cast.sentences(section.read_aloud) or ("",) for section in self.sections]
        done, total = 0, sum(map(len, chapters))
        for number, (sentences, path) in enumerate(zip(chapters, paths, strict=True), 1):
            tags = self._tags(number, sentences)
            if not (is_ours(path) and _has_tags(path, tags)):
                sounds = []
                for index, sentence in enumerate(sentences):
                    progress(Step(self.title, done + index, total, "setning"))
                    sounds.append(self.narrator.say(sentence, self.speed))
                whole = joined(sounds)
                write_output(
                    path, _tagged(as_mp3(whole), tags) if kind == "mp3" else as_wav(whole), force=force
                )
            done += len(sentences)
            progress(Step(self.title, done, total, "setning"))
            yield path

    def _tags(self, number: int, sentences: Sequence[str]) -> id3.ID3:
        recipe = (self.narrator.name, self.narrator.has_cast, self.speed)
        script = [(parts_of(each), speakable(each)) for each in sentences]
        tags = id3.ID3()
        tags.add(id3.TALB(text=self.title))
        tags.add(id3.TIT2(text=self.sections[number - 1].title))
        tags.add(id3.TRCK(text=f"{number}/{len(self.sections)}"))
        tags.add(id3.TPE1(text="Bordvenn"))
        tags.add(id3.TCON(text="Audiobook"))
        tags.add(id3.TXXX(desc=_RECIPE, text=hashlib.sha256(repr((recipe, script)).encode()).hexdigest()))
        return tags


def _tagged(mp3: bytes, tags: id3.ID3) -> bytes:
    file = BytesIO(mp3)
    # Many players read nothing newer.
    tags.save(file, v2_version=3)
    return file.getvalue()


def _has_tags(path: Path, wanted: id3.ID3) -> bool:
    try:
        found = id3.ID3(path)
    except MutagenError:
        return False
    return all(str(found.get(key)) == str(frame) for key, frame in wanted.items())


def _name(section: Section) -> str:
    return "-".join(re.findall(r"\w+", section.title.lower()))[:_LONGEST_NAME] or "del"
