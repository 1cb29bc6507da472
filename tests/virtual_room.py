"""A private PulseAudio server in which the speaker loops straight into the microphone."""

import os
import shutil
import subprocess
import tempfile
import time
from contextlib import closing, contextmanager
from pathlib import Path

# The microphone is a device of its own, so that a test can choose it by name, mute it and unplug it.
_MICROPHONE = ["module-remap-source", "source_name=microphone", "master=room.monitor"]
_ALSA = 'pcm.bordmikrofon { type pulse device microphone hint { show on description "Bordmikrofon" } }\n'
# About -80 dB. Pure silence is no room: after a while Bordvenn would say that the microphone is muted.
_HISS = ["pacat", "--volume=3500", "/dev/urandom"]


def hide_sound_cards(monkeypatch, folder):
    """ALSA is told of one device only, on a server that is not there."""
    (folder / "alsa.conf").write_text(f'pcm.default {{ type pulse server "unix:{folder}/none" }}\n')
    monkeypatch.setenv("ALSA_CONFIG_PATH", str(folder / "alsa.conf"))


@contextmanager
def virtual_room(monkeypatch):
    """It is the sound card of this process, and of those that it starts."""
    with closing(VirtualRoom()) as room:
        for name, value in room.variables.items():
            monkeypatch.setenv(name, value)
        yield room


class VirtualRoom:
    def __init__(self):
        # A socket's path must be short, which pytest's folders are not.
        self._folder = Path(tempfile.mkdtemp(prefix="room"))
        (self._folder / ".asoundrc").write_text(_ALSA)
        (self._folder / "daemon.conf").write_text("rescue-streams = no\nrealtime-scheduling = no\n")
        self.variables = {
            "XDG_RUNTIME_DIR": str(self._folder),
            "PULSE_SERVER": f"unix:{self._folder}/socket",
            "PULSE_CONFIG": str(self._folder / "daemon.conf"),
            "PULSE_STATE_PATH": str(self._folder),
            "ALSA_CONFIG_PATH": f"/usr/share/alsa/alsa.conf:{self._folder}/.asoundrc",
        }
        modules = [
            f"module-native-protocol-unix auth-anonymous=1 socket={self._folder}/socket",
            "module-null-sink sink_name=room rate=48000 norewinds=1",
        ]
        self._server = subprocess.Popen(
            ["pulseaudio", "-n", "--exit-idle-time=-1", *(f"--load={module}" for module in modules)],
            env={**self._environment(), "HOME": str(self._folder)},
            stderr=subprocess.DEVNULL,
        )
        while self._run("pactl", "set-default-source", "room.monitor", check=False).returncode:
            assert self._server.poll() is None, "pulseaudio would not start"
            time.sleep(0.05)
        self._hiss = subprocess.Popen(_HISS, env=self._environment(), stderr=subprocess.DEVNULL)
        self.plug_in()

    def say(self, path):
        """Returns when the recording has been played."""
        self._run("paplay", "--latency-msec=200", str(path))

    def plug_in(self):
        self._run("pactl", "load-module", *_MICROPHONE)

    def unplug(self):
        self._run("pactl", "unload-module", _MICROPHONE[0])

    def mute(self, muted):
        self._run("pactl", "set-source-mute", "microphone", str(int(muted)))

    def close(self):
        for process in (self._hiss, self._server):
            process.kill()
            process.wait()
        shutil.rmtree(self._folder, ignore_errors=True)

    def _environment(self):
        return {**os.environ, **self.variables}

    def _run(self, *command, check=True):
        return subprocess.run(command, env=self._environment(), check=check, capture_output=True, timeout=120)
