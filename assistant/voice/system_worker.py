"""The process that drives pyttsx3, which may print, hang or crash. It imports nothing from Bordvenn.

It answers with one line of JSON at the start (the voice it chose) and one for each request on standard input.
"""

import json
import os
import re
import signal
import sys
import threading
import time
from typing import Any

_WORDS_PER_MINUTE = 160
_NORWEGIAN = re.compile(r"(?:^|[^a-z])(?:nb|nn)(?:$|[^a-z])|^no(?:$|[-_])|norsk|norwegian", re.IGNORECASE)


def is_norwegian(voice: Any) -> bool:
    return any(_NORWEGIAN.search(str(label)) for label in (voice.id, voice.name, *voice.languages))


def choose_voice(voices: list[Any], wanted: str, current: str) -> dict[str, Any]:
    """`wanted` is an id or a name, perhaps with one of eSpeak's variants: "gmq/nb+f3"."""
    name, plus, variant = wanted.partition("+")
    if name:
        fitting = [voice for voice in voices if name.lower() in (voice.id.lower(), voice.name.lower())]
    else:
        fitting = [voice for voice in voices if is_norwegian(voice)]
        fitting = fitting or [voice for voice in voices if voice.id == current] or voices
    if not fitting:
        return {"norwegian_voices": [voice.id for voice in voices if is_norwegian(voice)]}
    voice = fitting[0]
    return {
        "id": voice.id + plus + variant,
        "name": voice.name + plus + variant,
        "norwegian": is_norwegian(voice),
    }


def _render(engine: Any, voice_id: str, request: dict[str, Any]) -> dict[str, Any]:
    errors: list[str] = []
    finished = threading.Event()
    subscriptions = [
        engine.connect("error", lambda exception, **_: errors.append(str(exception))),
        engine.connect("finished-utterance", lambda **_: finished.set()),
    ]
    engine.setProperty("voice", voice_id)
    engine.setProperty("rate", round(_WORDS_PER_MINUTE * request["speed"]))
    _let_espeak_rest(engine)
    engine.save_to_file(request["text"], request["path"])
    engine.runAndWait()
    if engine.driver_name == "espeak" and not errors:
        # The file may still be being written, on eSpeak's own thread.
        finished.wait()
    for subscription in subscriptions:
        engine.disconnect(subscription)
    return {"error": errors[0]} if errors else {}


def _let_espeak_rest(engine: Any) -> None:
    """While eSpeak takes in a new rate, pyttsx3 thinks it is speaking, and cancels the next sentence."""
    if engine.driver_name != "espeak":
        return
    from pyttsx3.drivers._espeak import IsPlaying

    # A new engine holds its settings back until it is told that it is not busy.
    engine.proxy.setBusy(False)
    while IsPlaying():
        time.sleep(0.001)


def main(wanted: str) -> None:
    # Ctrl-C is for the parent; this process ends when its input does.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "w")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())

    def answer(message: dict[str, Any]) -> None:
        print(json.dumps(message), file=answers, flush=True)

    try:
        from pyttsx3 import Engine

        engine = Engine()
        voice = choose_voice(engine.getProperty("voices"), wanted, engine.getProperty("voice"))
        answer(voice)
        for line in sys.stdin:
            # On Windows an engine speaks only once.
            if engine.driver_name == "sapi5":
                engine = Engine()
            answer(_render(engine, voice["id"], json.loads(line)))
    except Exception as error:
        answer({"error": str(error)})


if __name__ == "__main__":
    main(sys.argv[1])
