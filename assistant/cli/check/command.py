"""`bordvenn check`: every fault in a file, or in a folder of files, by file and line."""

import argparse
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from assistant.errors import FileFault
from assistant.files.folders import is_hidden
from assistant.files.yaml_file import YAML_SUFFIXES
from assistant.telling.script import LONGEST_SOUND_SECONDS

MAX_FILES = 500

_CONTROL_CHARACTER = re.compile(r"[\x00-\x1f\x7f-\x9f]")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "paths",
        nargs="+",
        type=Path,
        metavar="STI",
        help="et eventyr, et hefte, en YAML-fil, eller en mappe med slike",
    )


def run(arguments: argparse.Namespace) -> int:
    files = [file for path in arguments.paths for file in (_files_in(path) if path.is_dir() else [path])]
    faults: set[str] = set()
    for file in files:
        # A folder may hold many adventures, and their maps would bury the faults.
        for remark, is_fault in _remarks(file, with_map=file in arguments.paths):
            # A fault in the family's bestiary or grammar turns up again for each file that leans on it.
            if remark not in faults:
                print(_CONTROL_CHARACTER.sub("?", remark))
            faults |= {remark} if is_fault else set()
    checked = "1 fil" if len(files) == 1 else f"{len(files)} filer"
    print(f"Sjekket {checked} og fant {len(faults) or 'ingen'} feil.")
    return 1 if faults else 0


def _files_in(folder: Path) -> list[Path]:
    from assistant.story.format.parser import ADVENTURE_SUFFIXES

    files = []
    for path in _visible_files(folder):
        if path.suffix.lower() in (*ADVENTURE_SUFFIXES, *YAML_SUFFIXES):
            files.append(path)
        if len(files) > MAX_FILES:
            raise FileFault(folder, f"mappen har for mange filer. Grensen er {MAX_FILES}.")
    if not files:
        raise FileFault(folder, "mappen har ingen eventyr (.txt, .md) eller YAML-filer.")
    return files


def _visible_files(folder: Path) -> Iterator[Path]:
    for path in sorted(folder.iterdir()):
        if is_hidden(path):
            continue
        if path.is_file():
            yield path
        elif path.is_dir() and not path.is_symlink():
            yield from _visible_files(path)


def _remarks(path: Path, with_map: bool) -> Iterator[tuple[str, bool]]:
    """Each line to print, and whether it is a fault."""
    try:
        if path.suffix.lower() in YAML_SUFFIXES:
            from assistant.cli.check.yaml_kinds import check_yaml

            check_yaml(path)
            return
        from assistant.cli.check.map_lines import map_lines
        from assistant.games.catalogue import adventure_rules
        from assistant.story.loading import adventure_text
        from assistant.story.own_format import is_in_our_format
        from assistant.story.twine.detection import is_twine

        # Any other file is checked as the text that `import` would write, and those lines are not its own.
        has_lines = not is_twine(path) and is_in_our_format(path)
        checked = adventure_rules().check(adventure_text(path), path)
    except FileFault as fatal:
        yield str(fatal), True
        return
    if checked.map and with_map:
        yield from ((line, False) for line in map_lines(checked.map))
    for found, is_fault in ((checked.warnings, False), (checked.faults, True)):
        for each in found:
            cause = each.cause if is_fault else f"advarsel: {each.cause}"
            yield str(FileFault(each.path, cause, each.line if has_lines else None)), is_fault
    yield from ((fault, True) for fault in _sound_faults(path, checked.sound_files))


def _sound_faults(adventure: Path, files: Iterable[tuple[str, int]]) -> Iterator[str]:
    for name, line in files:
        from assistant.audio.files import read_sound

        try:
            read_sound(adventure.parent / name, LONGEST_SOUND_SECONDS)
        except FileFault as fault:
            yield str(FileFault(adventure, f"«{name}»: {fault.cause}", line))
