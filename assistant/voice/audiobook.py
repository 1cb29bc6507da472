"""A booklet as sound files, one for each section."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from io import BytesIO
from itertools import chain, count
from pathlib import Path
from typing import Literal

import mutagen
from mutagen import id3
from mutagen.mp3 import MP3
from mutagen.wave import WAVE

from assistant.audio.files import as_mp3, as_wav
from assistant.files.output import guard_output, is_ours, remove_output, write_output
from assistant.files.progress import Progress, Step
from assistant.story.booklet.booklet import Booklet, Section
from assistant.telling.cast.casting import Cast
from assistant.telling.script import parts_of
from assistant.telling.speakable.phrases import speakable
from assistant.voice.narrator import Narrator, joined
from assistant.voice.tracks import BOOK, RECIPE, Book, file_name, tracks_in


@dataclass(frozen=True)
class Audiobook:
    title: str
    sections: Sequence[Section]
    narrator: Narrator
    speed: float = 1.0
    # What tells its tracks from another book's. Without it, the title and the sections must do.
    book: Book | None = None

    def record(
        self, folder: Path, kind: Literal["mp3", "wav"], progress: Progress, *, force: bool = False
    ) -> Iterator[Path]:
        """Yields each file once it is whole. A track that would sound the same is not made again.

        This book's earlier tracks go, unless somebody has changed them. Another book's are never touched.
        """
        book = self.book or Book(Booklet(self.title, tuple(self.sections)), None)
        tracks = list(tracks_in(folder))
        earlier = book.own_among(tracks)
        paths = self._paths(folder, kind, [track.path for track in tracks if track not in earlier])
        for path in paths:
            guard_output(path, force=force)
        cast = Cast([section.read_aloud for section in self.sections])
        chapters = [cast.sentences(section.read_aloud) or ("",) for section in self.sections]
        all_tags = [self._tags(number, sentences, book) for number, sentences in enumerate(chapters, 1)]
        wanted = {path.stem: str(tags[RECIPE]) for path, tags in zip(paths, all_tags, strict=True)}
        untouched = [track for track in earlier if is_ours(track.path)]
        current = {track.path for track in untouched if wanted.get(track.path.stem) == track.tag(RECIPE)}
        # First, so that a recording that is cut short leaves nothing old behind, and no secret.
        for track in untouched:
            if track.path not in current:
                remove_output(track.path)
        done, total = 0, sum(map(len, chapters))
        for sentences, tags, path in zip(chapters, all_tags, paths, strict=True):
            if path in current:
                data = path.read_bytes()
            else:
                sounds = []
                for index, sentence in enumerate(sentences):
                    progress(Step(self.title, done + index, total, "setning"))
                    sounds.append(self.narrator.say(sentence, self.speed))
                data = (as_mp3 if kind == "mp3" else as_wav)(joined(sounds))
            data = _tagged(data, kind, tags)
            if not (path in current and path.read_bytes() == data):
                write_output(path, data, force=force)
            done += len(sentences)
            progress(Step(self.title, done, total, "setning"))
            yield path

    def _paths(self, folder: Path, kind: str, others: Sequence[Path]) -> list[Path]:
        """Beside another book the names begin with the title, so that each book is played in its order."""
        digits = max(2, len(str(len(self.sections))))
        names = [f"{at:0{digits}}-{file_name(each.title)}.{kind}" for at, each in enumerate(self.sections, 1)]
        prefix, title = "", file_name(self.title)
        if others:
            numbered = (f"{title}_{number}-" for number in count(2))
            prefixes = chain([f"{title}-"], numbered)
            prefix = next(each for each in prefixes if not any(path.name.startswith(each) for path in others))
        return [folder / f"{prefix}{name}" for name in names]

    def _tags(self, number: int, sentences: Sequence[str], book: Book) -> id3.ID3:
        recipe = (self.narrator.name, self.narrator.has_cast, self.speed)
        script = [(parts_of(each), speakable(each)) for each in sentences]
        tags = id3.ID3()
        tags.add(id3.TALB(text=self.title))
        tags.add(id3.TIT2(text=self.sections[number - 1].title))
        tags.add(id3.TRCK(text=f"{number}/{len(self.sections)}"))
        tags.add(id3.TPE1(text=book.author or "Bordvenn"))
        tags.add(id3.TCON(text="Audiobook"))
        tags.add(
            id3.TXXX(
                desc=RECIPE.removeprefix("TXXX:"),
                text=hashlib.sha256(repr((recipe, script)).encode()).hexdigest(),
            )
        )
        tags.add(id3.TXXX(desc=BOOK.removeprefix("TXXX:"), text=book.mark))
        return tags


def _tagged(sound: bytes, kind: str, tags: id3.ID3) -> bytes:
    file = BytesIO(sound)
    tagged: mutagen.FileType = (MP3 if kind == "mp3" else WAVE)(file)
    if tagged.tags is None:
        tagged.add_tags()
    tagged.update(tags)
    file.seek(0)
    # Many players read nothing newer.
    tagged.save(file, v2_version=3)
    return file.getvalue()
