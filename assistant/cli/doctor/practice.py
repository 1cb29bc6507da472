"""`bordvenn doctor --practice`: each player repeats some commands, and learns how well they were heard."""

import re
from collections.abc import Sequence
from contextlib import ExitStack, closing
from itertools import count
from pathlib import Path

from assistant.audio.cues import cue_sound
from assistant.audio.devices import Kind, NoDevice
from assistant.audio.files import write_wav
from assistant.audio.samples import HEARING_RATE, Sound
from assistant.cli.doctor.practice_scores import Attempt, Exercise, Score, advice, exercises, score
from assistant.cli.doctor.report import report
from assistant.cli.doctor.sound_check import SoundCheck
from assistant.cli.terminal.keys import has_keyboard
from assistant.errors import BordvennError
from assistant.hearing.catalogue import Model, load_catalogue
from assistant.hearing.engines import load_recogniser
from assistant.table.settings import Settings, settings_path
from assistant.voice.engines import load_synthesiser
from assistant.voice.narrator import Narrator

_WAIT_SECONDS = 8
_SILENCES_BEFORE_GIVING_UP = 3
_MANIFEST = "manifest.tsv"


def practise(settings: Settings, players: Sequence[str], keep: Path | None) -> int:
    recogniser = load_recogniser(settings.engine, settings.model)
    print(f"Talegjenkjenning: {recogniser.name}")
    if keep:
        keep.mkdir(parents=True, exist_ok=True)
    attempts: list[Attempt] = []
    scores: list[Score] = []
    with ExitStack() as stack:
        teacher = Teacher(settings, stack)
        for player in players or _ask_for_players():
            theirs = teacher.drill(player, exercises())
            if keep:
                _keep_clips(keep, player, theirs)
            result = score(recogniser, theirs)
            print(f"{player}: {result}", *(f"  {miss}" for miss in result.misses), sep="\n")
            attempts += theirs
            scores.append(result)
    best_name, best = _best_model(recogniser.name, attempts, sum(scores, Score()))
    print(f"Anbefalt modell: {best_name}", f"Anbefalt lytting: {advice(best)}", sep="\n")
    print(f"Et fast valg kan du skrive i {settings_path()}")
    print(f"Opptakene ligger i {keep}" if keep else "Ingen opptak ble lagret.")
    print("", *report(recogniser.name, teacher.voice, teacher.devices, scores), sep="\n")
    return 0


class Teacher:
    """Says each line first, since the players may not read yet."""

    def __init__(self, settings: Settings, stack: ExitStack) -> None:
        self._check = stack.enter_context(closing(SoundCheck(settings)))
        self.devices = {Kind.MICROPHONE: self._check.open(Kind.MICROPHONE)}
        self._narrator: Narrator | None = None
        try:
            self.devices[Kind.SPEAKER] = self._check.open(Kind.SPEAKER)
            self._narrator = stack.enter_context(closing(Narrator(load_synthesiser(settings.voice))))
        except BordvennError as fault:
            print(f"{fault} En voksen må lese opp det som skal sies.")

    @property
    def voice(self) -> str | None:
        return self._narrator.name if self._narrator else None

    def drill(self, player: str, lines: Sequence[Exercise]) -> list[Attempt]:
        self._say(f"{player}, si etter meg når det plinger.")
        attempts = []
        for number, exercise in enumerate(lines, 1):
            self._say(exercise.text, then_chime=True)
            print(f"{number} av {len(lines)}: si «{exercise.text}»", flush=True)
            speech, _ = self._check.next_utterance(_WAIT_SECONDS)
            attempts.append(Attempt(exercise, speech))
            if number == _SILENCES_BEFORE_GIVING_UP and all(one.speech is None for one in attempts):
                raise NoDevice("Mikrofonen hører ingen tale. Test den med «bordvenn doctor».")
        self._say(f"Takk, {player}!")
        return attempts

    def _say(self, text: str, then_chime: bool = False) -> None:
        if self._narrator:
            self._check.play(self._narrator.say(text))
            if then_chime:
                self._check.play(cue_sound("heard"))


def _ask_for_players() -> list[str]:
    try:
        answer = input("Hvem skal øve? Skriv navnene med komma mellom: ") if has_keyboard() else ""
    except EOFError:
        answer = ""
    return [name.strip() for name in answer.split(",") if name.strip()] or ["Spiller"]


def _best_model(in_use: str, attempts: list[Attempt], so_far: Score) -> tuple[str, Score]:
    """Among the models that have been fetched. The one in use wins a draw."""
    scores = {f"{in_use}, som dere bruker nå.": so_far}
    for name, listed in load_catalogue().models.items():
        if Model(listed.repository).built.is_dir() and not in_use.endswith(listed.repository):
            result = scores[f"--model {name}"] = score(load_recogniser("whisper", name), attempts)
            print(f"Med {name}: {result}")
    # A model that understands less is not better just because it then gets less wrong.
    as_good = [entry for entry in scores.items() if entry[1].right >= so_far.right]
    return max(as_good, key=lambda entry: entry[1].merit)


def _keep_clips(folder: Path, player: str, attempts: Sequence[Attempt]) -> None:
    """Added to what is there, so that one folder can hold a whole family."""
    manifest = folder / _MANIFEST
    name = re.sub(r"\W+", "-", player.lower())[:40].strip("-") or "spiller"
    rows = [] if manifest.exists() else ["path\ttext"]
    paths = (folder / f"{name}-{number:03}.wav" for number in count(1))
    for attempt in attempts:
        if attempt.speech is not None:
            path = next(path for path in paths if not path.exists())
            write_wav(path, Sound(attempt.speech, HEARING_RATE))
            rows.append(f"{path.name}\t{attempt.exercise.text}")
    with manifest.open("a", encoding="utf-8") as file:
        file.writelines(f"{row}\n" for row in rows)
