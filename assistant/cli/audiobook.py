"""`bordvenn read --audiobook`: a booklet recorded to files."""

import argparse
import json
from collections.abc import Callable
from contextlib import closing

from assistant.cli.play.wiring import chosen_settings
from assistant.files.output import is_ours
from assistant.files.progress import ProgressBar
from assistant.story.booklet.booklet import Booklet
from assistant.story.importing.secrets import public_sections


def record(booklet: Booklet, arguments: argparse.Namespace, note: Callable[[str], None]) -> None:
    from assistant.voice.audiobook import Audiobook
    from assistant.voice.engines import load_narrator
    from assistant.voice.tracks import Book, tonie_warning, tracks_in

    settings = chosen_settings(arguments)
    sections = booklet.sections if arguments.all else tuple(filter(None, public_sections(booklet)))
    if sections != booklet.sections:
        note(
            "Det som bare er for spillederen eller bare fortelles noen ganger, er ikke med. "
            "Ta det med ved å legge til --all."
        )
    with (
        closing(load_narrator(settings.voice, settings.cast, note)) as narrator,
        closing(ProgressBar()) as bar,
    ):
        note(f"Stemme: {narrator.name}")
        book = Book(booklet, arguments.booklet)
        audiobook = Audiobook(booklet.title, sections, narrator, settings.speed, book)
        folder, paths = arguments.audiobook or arguments.speak_to, []
        made = audiobook.record(folder, "mp3" if arguments.audiobook else "wav", bar, force=arguments.force)
        for section, path in zip(sections, made, strict=True):
            line = json.dumps({"title": section.title, "file": str(path)}, ensure_ascii=False)
            print(line if arguments.json else path, flush=True)
            paths.append(path)
    for track in book.own_among(list(tracks_in(folder))):
        if track.path not in paths and not is_ours(track.path):
            note(f"{track.path} er fra en eldre utgave, men er endret siden. Derfor er den ikke slettet.")
    if warning := tonie_warning(paths):
        note(warning)
