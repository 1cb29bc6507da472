"""The files that one utterance runs code in, from sound to sound: `python -m benchmarks.live.path`."""

import threading
from collections import Counter
from pathlib import Path

import numpy as np

import assistant
from benchmarks.live.rig import ROUND, blocks_of, running_table
from benchmarks.recognition.sounds import synthesised


def main() -> None:
    seen: set[str] = set()
    threading.setprofile(lambda frame, _event, _argument: seen.add(frame.f_code.co_filename))
    room = np.pad(synthesised(ROUND[0], "nb+m3:150"), (8000, 48_000))
    with running_table(None, None, lambda reply: print(reply.say)) as rig:
        # The first time, much is loaded and cached.
        for _ in range(2):
            rig.loop.call(rig.loop.hush)
            seen.clear()
            for block in blocks_of(room):
                rig.step(block)
                rig.catch_up()
        package = Path(assistant.__file__).parent
        files = [path.relative_to(package) for path in map(Path, set(seen)) if path.is_relative_to(package)]
    print(len(files), "files:", dict(Counter(path.parts[0] for path in files).most_common()))


if __name__ == "__main__":
    main()
