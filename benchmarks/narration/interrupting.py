"""Whether "stopp" is heard through the cast and the sounds, and whether they are taken for commands.

python -m benchmarks.narration.interrupting [--voice VOICE]

Bordvenn's sound comes back a tenth of a second later, as loud as the player. The players are eSpeak NG.
"""

import argparse
from collections import Counter
from itertools import cycle

import numpy as np

from assistant.audio.samples import HEARING_RATE
from assistant.cli.models import ready_recogniser
from assistant.telling.script import BUILT_IN_SOUNDS, Effect, Role, Sentence, Voice, Words
from assistant.voice.engines import load_narrator
from assistant.voice.narrator import joined
from tests.listening.room import AWAITING_A_DIE, Room
from tests.spoken import VOICES, silence, spoken

STORY = "Stien går oppover, og papegøyen flakser rundt og roper til sauene."
TEMPTING = "Stopp. Neste. Alven angriper trollet. Jeg fikk en sekser. Magisk pil. Angre."
_DELAY = HEARING_RATE // 10


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--voice", default="system")
    recogniser, narrator = ready_recogniser(), load_narrator(parser.parse_args().voice, has_cast=True)

    def commands(parts, interruption=None) -> list[dict]:
        """The interruption comes just after the last part has begun."""
        sounds = [narrator.say(Sentence("", (part,))) for part in parts]
        played = np.concatenate([joined(sounds).at_rate(HEARING_RATE).samples, silence(2.5)])
        heard = np.roll(played, _DELAY)
        if interruption is not None:
            start = round((sum(sound.seconds for sound in sounds[:-1]) + 0.3) * HEARING_RATE)
            heard[start : start + len(interruption)] += interruption
        room = Room(recogniser, AWAITING_A_DIE)
        room.loop.in_the_air = tuple(part.text for part in parts if isinstance(part, Words))
        room.loop.type_line("jeg fikk to")
        return room.commands_in(heard, played)

    totals: Counter[str] = Counter()
    lead_in, stop = Words(STORY), [{"intent": "pause", "only": "speech"}]
    roles = {"narrator": [None], "cast": [Role(voice, voice) for voice in Voice]}
    trials = [(kind, Words(STORY, role), each) for kind in roles for role in roles[kind] for each in VOICES]
    trials += [
        ("sounds", Effect(name), each) for name, each in zip(BUILT_IN_SOUNDS * 2, cycle((*VOICES, VOICES[0])))
    ]
    for kind, part, player in trials:
        totals[f"stopp over {kind}, tried"] += 1
        totals[f"stopp over {kind}, heard"] += commands([lead_in, part], spoken("stopp", player)) == stop
    for part in [*(Words(TEMPTING, role) for role in roles["cast"]), *map(Effect, BUILT_IN_SOUNDS)]:
        totals["own voices and sounds, tried"] += 1
        totals["own voices and sounds, taken as commands"] += len(commands([lead_in, part]))
    narrator.close()
    print(recogniser.name, narrator.name, *(f"{name}: {count}" for name, count in totals.items()), sep="\n")


if __name__ == "__main__":
    main()
