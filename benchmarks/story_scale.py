"""Time to load and check a story of 1,500 sections beside one of 150, in our own format and in Twine.

python -m benchmarks.story_scale
"""

import sys
import time
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from assistant.story.core.routes import survey
from assistant.story.loading import load_adventure

SMALL, LARGE = 150, 1500
MOST_TIMES = 12


def own_format(count: int) -> str:
    body = "{{Hei|Hallo}}!\nFår: et tau\nTell: steg\n"
    body += "Husk: rom {0}\nHvis rom {0} og minst 3 steg: Puh.\nMister: tau"
    sections = (f"## Rom {at}\n{body.format(at)}\nValg: gå -> Rom {at + 1}\n" for at in range(count))
    return f"# Huset\n{''.join(sections)}## Rom {count}\nUte."


def twee(count: int) -> str:
    body = "<<set $steg += 1>>Her er det <<if $steg gt 3>>mørkt<<else>>lyst<</if>>."
    passages = (f":: Rom {at}\n{body}\n[[Gå->Rom {at + 1}]]\n" for at in range(count))
    return f":: Start\n<<set $steg to 0>>Hei. [[Rom 0]]\n{''.join(passages)}:: Rom {count}\nUte."


WRITERS: dict[str, Callable[[int], str]] = {"huset.txt": own_format, "huset.twee": twee}


def seconds(path: Path, count: int) -> float:
    """The best of three, in processor time."""
    path.write_text(WRITERS[path.name](count), "utf-8")
    times = []
    for _ in range(3):
        start = time.process_time()
        survey(load_adventure(path))
        times.append(time.process_time() - start)
    return min(times)


def main() -> int:
    print(f"| Format | {SMALL} sections | {LARGE} sections | Time |\n|---|--:|--:|--:|")
    worst = 0.0
    with TemporaryDirectory() as folder:
        for name in WRITERS:
            small, large = (seconds(Path(folder, name), count) for count in (SMALL, LARGE))
            worst = max(worst, large / small)
            print(f"| {name} | {small:.2f} s | {large:.2f} s | {large / small:.1f}x |", flush=True)
    return int(worst > MOST_TIMES)


if __name__ == "__main__":
    sys.exit(main())
