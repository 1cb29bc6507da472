"""The voice, for the page: a passage to listen to, and a booklet as an audiobook."""

import io
import shutil
import zipfile
from collections.abc import Callable, Sequence
from contextlib import closing

from assistant.audio.samples import Sound
from assistant.files.progress import Progress
from assistant.files.writing import write_file
from assistant.home.booklets import StoredBooklet, read_booklet
from assistant.story.importing.secrets import public_sections
from assistant.table.settings import Settings
from assistant.voice.audiobook import Audiobook
from assistant.voice.engines import load_narrator
from assistant.voice.narrator import Narrator, joined


def spoken(sentences: Sequence[str], settings: Settings) -> Sound:
    with _narrator(settings) as narrator:
        return joined([narrator.say(sentence, settings.speed) for sentence in sentences])


def make_audiobook(
    stored: StoredBooklet, settings: Settings, tell: Callable[[str], None], progress: Progress
) -> None:
    """One file to download, without the leader's secrets. It gets its name only when it is whole."""
    tell("Gjør klar stemmen")
    booklet = read_booklet(stored.path, stored.title)
    sections = [*filter(None, public_sections(booklet))]
    chapters = stored.folder / "audiobook"
    with _narrator(settings) as narrator:
        book = Audiobook(booklet.title, sections, narrator, settings.speed)
        # Kept until the archive is whole, so that an interrupted export goes on where it stopped.
        files = list(book.record(chapters, "mp3", progress, force=True))
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for path in files:
            archive.write(path, path.name)
    write_file(stored.audiobook, packed.getvalue())
    shutil.rmtree(chapters)


def _narrator(settings: Settings) -> closing[Narrator]:
    return closing(load_narrator(settings.voice, settings.cast, lambda _warning: None))
