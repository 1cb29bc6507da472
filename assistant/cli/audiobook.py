"""`bordvenn read --audiobook`: a booklet recorded to files."""

import argparse
import json
from collections.abc import Callable
from contextlib import closing

from assistant.cli.play.wiring import chosen_settings
from assistant.files.progress import ProgressBar
from assistant.story.booklet.booklet import Booklet
from assistant.story.importing.secrets import public_sections


def record(booklet: Booklet, arguments: argparse.Namespace, note: Callable[[str], None]) -> None:
    from assistant.voice.audiobook import Audiobook
    from assistant.voice.engines import load_narrator

    settings = chosen_settings(arguments)
    sections = booklet.sections if arguments.all else tuple(filter(None, public_sections(booklet)))
    if sections != booklet.sections:
        note("Det som bare er for spillederen, er ikke med. Ta det med ved å legge til --all.")
    with (
        closing(load_narrator(settings.voice, settings.cast, note)) as narrator,
        closing(ProgressBar()) as bar,
    ):
        note(f"Stemme: {narrator.name}")
        book = Audiobook(booklet.title, sections, narrator, settings.speed)
        folder = arguments.audiobook or arguments.speak_to
        paths = book.record(folder, "mp3" if arguments.audiobook else "wav", bar, force=arguments.force)
        for section, path in zip(sections, paths, strict=True):
            line = json.dumps({"title": section.title, "file": str(path)}, ensure_ascii=False)
            print(line if arguments.json else path, flush=True)
