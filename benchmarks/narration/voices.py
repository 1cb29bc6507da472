"""The character voices beside the narrator's: pitch, loudness, word errors and the wait for the first sound.

python -m benchmarks.narration.voices

Word errors are counted in English, which `whisper-base` knows well, on a Piper voice and on eSpeak NG.
"""

import re
import statistics
import time

import numpy as np
from rapidfuzz.distance import Levenshtein

from assistant.audio.levels import loudness
from assistant.audio.samples import HEARING_RATE
from assistant.telling.script import Role, Sentence, Voice, Words
from assistant.voice.actors import actors_for
from assistant.voice.engines import load_synthesiser
from assistant.voice.narrator import Narrator
from assistant.voice.pitch import median_pitch
from benchmarks.recognition.recognisers import faster_whisper

VOICES = ("en_US-ljspeech-medium", "system:gmw/en-us")
LINES = (
    "Who is that walking over my bridge?",
    "I have lost my crown and the party starts tonight.",
    "Please come in and wipe your feet on the mat.",
    "We looked under the bed but the sock was not there.",
    "The wind blew my little house down last night.",
    "Can you help me carry this cake up the hill?",
    "I am not angry, I am only very hungry.",
    "Follow the river until you see a big red door.",
    "My mother sang that song when I was small.",
    "Thank you so much, you are the best friends I have.",
    "There is a key at the bottom of the water.",
    "Nobody may pass before they answer my question.",
    "It is time to get up, the sun is already shining.",
    "I would rather stay here and sleep a little longer.",
    "Hold on to my tail and close your eyes.",
    "Yesterday a white bird took all the yellow buttons.",
)


def words_of(text: str) -> list[str]:
    return re.findall(r"[a-z]+", text.lower())


def measure(narrator: Narrator, role: Role | None, recogniser) -> tuple[float, float, float, float]:
    """Hertz, decibels, percent word errors, and seconds to the first sound."""
    sounds, waits, errors = [], [], 0
    for line in LINES:
        sentence = Sentence(line, (Words(line, role),))
        start = time.perf_counter()
        next(narrator.parts(sentence))
        waits.append(time.perf_counter() - start)
        sounds.append(narrator.say(sentence))
        segments, _ = recogniser.transcribe(
            sounds[-1].at_rate(HEARING_RATE).samples,
            language="en",
            beam_size=1,
            temperature=0,
            max_new_tokens=40,
        )
        errors += Levenshtein.distance(words_of(line), words_of(" ".join(each.text for each in segments)))
    pitch, level = (statistics.median(map(figure, sounds)) for figure in (median_pitch, loudness))
    return pitch, level, 100 * errors / len(words_of(" ".join(LINES))), statistics.median(waits)


def main() -> None:
    recogniser = faster_whisper("openai/whisper-base")
    for name in VOICES:
        synthesiser = load_synthesiser(name, lambda _warning: None)
        if hasattr(synthesiser, "_voice"):
            # In play, a foreign voice is given Norwegian sounds.
            synthesiser._voice.config.espeak_voice = "en-us"
        narrator = Narrator(synthesiser, actors_for(synthesiser), cache_bytes=0)
        rows = {
            voice: measure(narrator, voice and Role(voice, voice), recogniser) for voice in (None, *Voice)
        }
        narrator.close()
        print(f"\n{narrator.name}\n| Voice | Hz | dB | Word errors | Wait |\n|---|--:|--:|--:|--:|")
        for voice, (pitch, level, errors, wait) in rows.items():
            label, ratio = voice or "narrator", wait / rows[None][3]
            print(f"| {label} | {pitch:.0f} | {level:.1f} | {errors:.1f}% | {wait:.3f} s, {ratio:.2f}x |")
        steps = 12 * np.diff(np.log2(sorted(rows[voice][0] for voice in Voice)))
        print(f"The closest two characters are {min(steps):.1f} semitones apart")


if __name__ == "__main__":
    main()
