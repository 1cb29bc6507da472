"""Every writer on a real full disk and a real read-only one. Linux only, as it mounts a small tmpfs:

unshare --map-root-user --mount python -m benchmarks.durability.disks
"""

import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

from assistant.errors import BordvennError, for_people
from assistant.games.plug import TABLE
from assistant.home import booklets, pairings, parties
from assistant.home.adventures import AdventureShelf
from assistant.table.settings import store_settings
from tests.spoken import bordvenn

BOOKLET = "# Musa\n\nDet var en gang en mus.\n"
# Many steps, since a file's last block has room for a few.
STEPS = "dvergen har fem hjerter\ndvergen har fire hjerter\n" * 10


def writers(disk, booklet):
    """Each gives what the user is told, or raises it."""

    def command(*arguments, stdin=""):
        done = bordvenn(*arguments, stdin=stdin.encode())
        return (done.stderr if done.returncode else done.stdout).strip().splitlines()[-1]

    def upload():
        copy = Path(shutil.copy(booklet, booklet.with_name("upload")))
        copy.write_text(BOOKLET + os.urandom(4).hex(), encoding="utf-8")
        booklets.add_booklet(copy, "mus.md")

    def play():
        done = bordvenn("--typed", "--mute", "--save", disk / "save", stdin=f"Ola er dverg\n{STEPS}".encode())
        return done.stderr.strip() or next((line for line in done.stdout.splitlines() if "lagre" in line), "")

    shelf = AdventureShelf("helter")
    return {
        "play": play,
        "import": lambda: command("import", booklet, "-o", disk / "mus.txt", "--force"),
        "cards": lambda: command("cards", "-o", disk / "kort.pdf"),
        "audiobook": lambda: command("read", booklet, "--audiobook", disk / "lydbok", "--voice", "system"),
        "settings": lambda: store_settings({"speed": 1.2}),
        "editor": lambda: shelf.save("prøve-1", BOOKLET + os.urandom(4).hex(), based_on=""),
        "upload": upload,
        "party": lambda: parties.new_party("frosk"),
        "pairing": lambda: pairings.pair(TABLE),
    }


def contents(disk):
    return {path: path.read_bytes() for path in disk.rglob("*") if path.is_file()}


def told(write):
    try:
        return write() or ""
    except (BordvennError, OSError) as fault:
        return for_people(fault)


def fill(disk):
    with suppress(OSError):
        (disk / "filler").write_bytes(bytes(10_000_000))


def lock(disk):
    (disk / "filler").unlink()
    subprocess.run(["mount", "-o", "remount,ro", disk], check=True)


def main():
    folder = Path(tempfile.mkdtemp())
    disk, booklet = folder / "disk", folder / "mus.md"
    disk.mkdir()
    subprocess.run(["mount", "-t", "tmpfs", "-o", "size=4m", "none", disk], check=True)
    os.environ.update(BORDVENN_CONFIG=str(disk / "config"), BORDVENN_DATA=str(disk / "data"))
    booklet.write_text(BOOKLET, encoding="utf-8")
    AdventureShelf("helter").add("Prøve", BOOKLET)
    for write in writers(disk, booklet).values():
        with suppress(IndexError):
            write()
    booklet.write_text(f"{BOOKLET}Og så en til.\n", encoding="utf-8")
    failures = 0
    for spoil, cause in ((fill, "full"), (lock, "skrivebeskyttet")):
        spoil(disk)
        for name, write in writers(disk, booklet).items():
            before, message = contents(disk), str(told(write))
            is_whole = all(path.read_bytes().startswith(data) for path, data in before.items())
            failures += not (is_whole and cause in message)
            print(f"{cause}, {name}: old data {'whole' if is_whole else 'DAMAGED'}. {message}")
    print(f"{failures} without the cause named, or with damage")
    return int(failures > 0)


if __name__ == "__main__":
    sys.exit(main())
