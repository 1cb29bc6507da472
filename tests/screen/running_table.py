"""The real `bordvenn play --screen`, and a browser to look at it with."""

import json
import os
import queue
import re
import shutil
import subprocess
import threading

from tests.spoken import BORDVENN

TYPED = ("--typed", "--mute", "--json", "--seed", "1")
LAPTOP = {"width": 1366, "height": 768}
TABLET = {"width": 820, "height": 1180}
PHONE = {"width": 375, "height": 667}
# A phone, and a tablet either way up.
SIZES = ({"width": 390, "height": 844}, {"width": 768, "height": 1024}, {"width": 1024, "height": 768})
# A second address of this machine stands in for the home network.
HOME_NETWORK = {"BORDVENN_LAN_ADDRESS": "127.0.0.2"}


class RunningTable:
    def __init__(self, *arguments, variables=None, stdin=subprocess.PIPE):
        self.process = subprocess.Popen(
            [*BORDVENN, *map(str, arguments)],
            stdin=stdin,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            env={**os.environ, **(variables or {})},
        )
        # Read all along, or the game would stop when the pipe is full.
        self._printed = queue.SimpleQueue()
        threading.Thread(
            target=lambda: [*map(self._printed.put, self.process.stdout), self._printed.put(None)]
        ).start()
        notes = []
        for line in self.process.stderr:
            notes.append(line)
            if found := re.search(r"http://127\.0\.0\.\d:(\d+)\S*", line):
                # On this machine, `url` has the leader's key and `keyless_url` is the table's.
                self.url, self.port = found[0], int(found[1])
                self.keyless_url = f"http://127.0.0.1:{self.port}/"
                return
        raise AssertionError(f"The page was never served: {''.join(notes)}")

    def type(self, *lines):
        """The reply to the last line. Every line must be understood."""
        for line in lines:
            print(line, file=self.process.stdin, flush=True)
            reply = next(
                reply for reply in map(json.loads, iter(self._printed.get, None)) if "heard" in reply
            )
            assert reply["outcome"] in ("done", "asked"), reply
        return reply

    def kill(self):
        self.process.kill()
        self.process.wait()

    def stop(self):
        """What it wrote on standard error after the address."""
        if self.process.returncode is not None:
            return ""
        self.process.terminate()
        self.process.wait(timeout=60)
        return self.process.stderr.read()


def launch_chromium(playwright):
    path = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    assert path, "These tests need Chromium on PATH"
    return playwright.chromium.launch(executable_path=path, args=["--disable-gpu", "--disable-quic"])
