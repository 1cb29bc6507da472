"""The voice, for the page: a passage to listen to, and a booklet as an audiobook."""

from collections.abc import Callable, Sequence
from contextlib import closing

from assistant.audio.samples import Sound
from assistant.files.progress import Progress
from assistant.home.audiobooks import chapters_of, pack
from assistant.home.booklets import read_booklet
from assistant.home.shelf import StoredBooklet
from assistant.story.importing.secrets import public_sections
from assistant.table.settings import Settings
from assistant.voice.audiobook import Audiobook
from assistant.voice.engines import load_narrator
from assistant.voice.narrator import Narrator, joined
from assistant.voice.tracks import tonie_warning


def spoken(sentences: Sequence[str], settings: Settings) -> Sound:
    with _narrator(settings) as narrator:
        return joined([narrator.say(sentence, settings.speed) for sentence in sentences])


def make_audiobook(
    stored: StoredBooklet, settings: Settings, tell: Callable[[str], None], progress: Progress
) -> None:
    """From the current text, without the leader's secrets."""
    tell("Gjør klar stemmen")
    version, booklet = stored.version, read_booklet(stored.current, stored.title)
    sections = [*filter(None, public_sections(booklet))]
    with _narrator(settings) as narrator:
        book = Audiobook(booklet.title, sections, narrator, settings.speed)
        chapters = list(book.record(chapters_of(stored), "mp3", progress, force=True))
    pack(stored, chapters, version, tonie_warning(chapters))


def _narrator(settings: Settings) -> closing[Narrator]:
    return closing(load_narrator(settings.voice, settings.cast, lambda _warning: None))
