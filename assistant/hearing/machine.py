"""What Silero's native code needs. Without it, Python dies with no message or with one about a DLL."""

import ctypes
import platform
from pathlib import Path

from assistant.errors import BordvennError

# What the wheel's libraries import on Windows, beyond what comes with Python; and what they use on x86 Linux.
_RUNTIME = ("msvcp140.dll", "vcomp140.dll")
_INSTRUCTIONS = ("avx2", "fma", "f16c")
_CPU_INFO = Path("/proc/cpuinfo")
_MEANWHILE = "Du kan spille med --typed."


def check_machine() -> None:
    """Raises BordvennError if this machine cannot listen."""
    if platform.system() == "Windows" and not all(map(_loads, _RUNTIME)):
        raise BordvennError(
            "Talegjenkjenningen trenger Microsoft Visual C++ Redistributable. Installer den med "
            f"«winget install Microsoft.VCRedist.2015+.x64», og start på nytt. {_MEANWHILE}"
        )
    if platform.machine() == "x86_64" and _CPU_INFO.exists():
        flags = _CPU_INFO.read_text(errors="replace").split()
        if missing := [name.upper() for name in _INSTRUCTIONS if name not in flags]:
            raise BordvennError(
                f"Prosessoren mangler {', '.join(missing)}, som talegjenkjenningen trenger. I en virtuell "
                f"maskin kan det hjelpe å velge prosessortypen «host». {_MEANWHILE}"
            )


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True
