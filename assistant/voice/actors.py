"""The characters' voices: a model's own speakers where it has enough, or else the narrator's, altered."""

from collections.abc import Sequence
from dataclasses import dataclass

from assistant.audio.samples import Sound
from assistant.telling.script import Manner, Voice
from assistant.voice.pitch import median_pitch, revoiced
from assistant.voice.synthesiser import Synthesiser

# A little over the three that tell two voices apart.
_SEMITONES_APART = 3.5
# Lower than this growls, which may frighten.
_LOWEST_HERTZ = 80
_AUDITION = "Nå må alle komme inn i hagen."
# Factors on the formants and on the pace.
_BUILD = {
    Voice.DEEP: (0.92, 0.92),
    Voice.DARK: (0.96, 0.96),
    Voice.MILD: (1.04, 1.0),
    Voice.LIGHT: (1.08, 1.0),
    Voice.SQUEAKY: (1.12, 1.04),
}
# Factors on the pitch range and on the pace.
_MANNERS = {Manner.PLAIN: (1.0, 1.0), Manner.WHISPER: (0.4, 0.88), Manner.CALL: (1.4, 1.0)}


@dataclass(frozen=True)
class Actor:
    synthesiser: Synthesiser
    hertz: float = 0.0
    formants: float = 1.0
    pace: float = 1.0

    def render(self, text: str, speed: float, manner: Manner) -> Sound:
        liveliness, pace = _MANNERS[manner]
        sound = self.synthesiser.render(text, speed * self.pace * pace)
        return (
            revoiced(sound, self.hertz, self.formants, liveliness) if self.hertz or liveliness != 1 else sound
        )


def actors_for(narrator: Synthesiser, speakers: Sequence[Synthesiser] = ()) -> dict[Voice, Actor]:
    if len(speakers) >= len(Voice):
        ranked = sorted(speakers, key=lambda speaker: median_pitch(speaker.render(_AUDITION)))
        spread = (round(index * (len(ranked) - 1) / (len(Voice) - 1)) for index in range(len(Voice)))
        return {voice: Actor(ranked[place]) for voice, place in zip(Voice, spread, strict=True)}
    own = median_pitch(narrator.render(_AUDITION))
    rungs = [own * 2 ** (step * _SEMITONES_APART / 12) for step in (-2, -1, 1, 2, 3, 4, 5)]
    usable = [hertz for hertz in rungs if hertz >= _LOWEST_HERTZ]
    return {
        voice: Actor(narrator, hertz, *_BUILD[voice]) for voice, hertz in zip(Voice, usable, strict=False)
    }
