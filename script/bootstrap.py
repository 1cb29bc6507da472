"""Set-up shared by script/run and script/test. Standard library only, and it talks on standard error."""

import hashlib
import os
import shlex
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PINS = ROOT / "constraints.txt"
PINNED_PYTHON = (3, 11)
# onnxruntime and pywebrtc-audio have no wheels for anything newer.
NEWEST_PYTHON = (3, 14)

# Per package manager: how to ask whether a package is there, how to install, and the packages.
MANAGERS = {
    "apt-get": {
        "has": ["dpkg-query", "--show", "--showformat=${db:Status-Status}"],
        "install": ["apt-get", "install", "-y"],
        "play": ["libportaudio2", "espeak-ng"],
        # Playwright's own Node needs libatomic.
        "test": [
            "pulseaudio",
            "pulseaudio-utils",
            "libasound2-plugins",
            "chromium",
            "poppler-utils",
            "libatomic1",
        ],
    },
    "dnf": {
        "has": ["rpm", "--query"],
        "install": ["dnf", "install", "-y"],
        "play": ["portaudio", "espeak-ng"],
        "test": [
            "pulseaudio",
            "pulseaudio-utils",
            "alsa-plugins-pulseaudio",
            "chromium",
            "poppler-utils",
            "libatomic",
        ],
    },
    "pacman": {
        "has": ["pacman", "--query"],
        "install": ["pacman", "--sync", "--noconfirm"],
        "play": ["portaudio", "espeak-ng"],
        "test": ["pulseaudio", "alsa-plugins", "chromium", "poppler"],
    },
}


def program(name):
    return str(VENV / "Scripts" / f"{name}.exe" if os.name == "nt" else VENV / "bin" / name)


def set_up(for_tests):
    _system_packages(["play", "test"] if for_tests else ["play"])
    if not _is_done("test-packages") and (for_tests or not _is_done("packages")):
        _python_packages(for_tests)
        _mark_done("test-packages" if for_tests else "packages")
    if not _is_done("models"):
        if _succeeds([program("bordvenn"), "models"]):
            _mark_done("models")
        else:
            _say("Modellene mangler ennå, så du må skrive kommandoene. Jeg prøver igjen neste gang.")


def _python_packages(for_tests):
    _say("Installerer Python-pakker i .venv. Dette skjer bare første gang.")
    python = program("python")
    base = next(filter(_is_suitable, _pythons()), None)
    if not base:
        sys.exit(_unsuitable_message())
    is_usable = (
        Path(python).exists() and _is_suitable([python]) and _output([python, "-m", "pip", "--version"])
    )
    if not is_usable and not _make_venv(base):
        sys.exit("Fikk ikke laget .venv. Sjekk at mappen kan skrives til, og at Python har modulen venv.")
    # The pins were resolved for one Python. Any other gets the ranges in pyproject.toml.
    pins = ["--constraint", PINS.name] if _identity([python])[0] == PINNED_PYTHON else []
    project = ".[vosk,dev]" if for_tests else "."
    if not _succeeds([python, "-m", "pip", "install", *pins, "--editable", project]):
        sys.exit("Fikk ikke installert Python-pakkene. Årsaken står over, i meldingen fra pip.")


def _pythons():
    """This one, and then the others that the machine has."""
    yield [sys.executable]
    for minor in range(PINNED_PYTHON[1], NEWEST_PYTHON[1] + 1):
        if shutil.which(f"python3.{minor}"):
            yield [f"python3.{minor}"]
        if shutil.which("py"):
            yield ["py", f"-3.{minor}"]


def _identity(python):
    """Its version and platform."""
    ask = "import sys, sysconfig; print(*sys.version_info[:2], sysconfig.get_platform())"
    major, minor, platform = _output([*python, "-c", ask]).split() or (0, 0, "")
    return (int(major), int(minor)), platform


def _is_suitable(python):
    version, platform = _identity(python)
    # Piper, Silero, the echo canceller and soxr have no wheels for Windows on Arm.
    return PINNED_PYTHON <= version <= NEWEST_PYTHON and platform not in ("win-arm64", "win32")


def _unsuitable_message():
    oldest, newest, this = (
        "{}.{}".format(*each) for each in (PINNED_PYTHON, NEWEST_PYTHON, sys.version_info)
    )
    platform = sysconfig.get_platform()
    edition = (
        " Velg «Windows installer (64-bit)», også på en Arm-maskin." if platform.startswith("win") else ""
    )
    return (
        f"Bordvenn trenger Python {oldest} til {newest}, for talepakkene finnes ikke til Python {this} "
        f"({platform}). Hent {newest} på python.org, og kjør samme kommando igjen.{edition}"
    )


def _make_venv(python):
    make = [*python, "-m", "venv", "--clear", str(VENV)]
    if _succeeds(make):
        return True
    # Debian and Ubuntu ship Python without venv.
    return bool(shutil.which("apt-get")) and _install("apt-get", ["python3-venv"]) and _succeeds(make)


def _system_packages(purposes):
    """On Windows and macOS the wheels bring all that is needed."""
    manager = next(filter(shutil.which, MANAGERS), None) if sys.platform == "linux" else None
    if manager:
        wanted = [package for purpose in purposes for package in MANAGERS[manager][purpose]]
        missing = [package for package in wanted if not _is_installed(manager, package)]
        if missing:
            _install(manager, missing)


def _is_installed(manager, package):
    answer = _output([*MANAGERS[manager]["has"], package])
    return answer.startswith("installed") if manager == "apt-get" else bool(answer)


def _install(manager, packages):
    command = [*MANAGERS[manager]["install"], *packages]
    sudo = [] if os.geteuid() == 0 else ["sudo", "-n"]
    if not sudo or (shutil.which("sudo") and _output([*sudo, "echo", "allowed"])):
        _say(f"Installerer {', '.join(packages)}.")
        if manager == "apt-get":
            _succeeds([*sudo, "apt-get", "update", "-qq"])
        if _succeeds([*sudo, "env", "DEBIAN_FRONTEND=noninteractive", *command]):
            return True
    _say(f"Noen systempakker mangler. Installer dem slik:\n    sudo {shlex.join(command)}")
    return False


def _fingerprint():
    sources = [ROOT / "pyproject.toml", PINS, *sorted((ROOT / "models").glob("*.yaml"))]
    return hashlib.sha256(os.fsencode(ROOT) + b"".join(path.read_bytes() for path in sources)).hexdigest()


def _is_done(step):
    stamp = VENV / f".{step}-done"
    return Path(program("bordvenn")).exists() and stamp.exists() and stamp.read_text() == _fingerprint()


def _mark_done(step):
    (VENV / f".{step}-done").write_text(_fingerprint())


def _succeeds(command):
    """Standard input and output belong to the game."""
    return subprocess.run(command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr).returncode == 0


def _output(command):
    run = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True, errors="replace")
    return run.stdout if run.returncode == 0 else ""


def _say(message):
    print(message, file=sys.stderr, flush=True)
