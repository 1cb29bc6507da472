"""What one command leads to: first as the referee decides it, then as it is said."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Generic

from assistant.games.plug import StateT
from assistant.language.command import Command
from assistant.table.narration import Excerpt, Narration
from assistant.table.night import Night
from assistant.table.reply import Outcome
from assistant.telling.events import Told
from assistant.telling.lines import Lines


@dataclass(frozen=True)
class Turn(Generic[StateT]):
    night: Night[StateT]
    command: Command | None
    told: Sequence[Told] = ()
    outcome: Outcome = Outcome.DONE
    private: Sequence[Told] = ()
    # What is told becomes the narration, which can be stopped and taken up again.
    is_narration: bool = False
    # What is told is worth saying again. "Nå snakker jeg fortere" is not.
    is_repeatable: bool = False
    # After what is told, the narration goes on from this sentence.
    narrate_from: int | None = None
    # After what is told, these sentences are said as they are.
    verbatim: tuple[str, ...] = ()


@dataclass(frozen=True)
class WordedTurn(Generic[StateT]):
    night: Night[StateT]
    sentences: tuple[str, ...]
    excerpt: Excerpt | None = None


def worded(turn: Turn[StateT], lines: Lines) -> WordedTurn[StateT]:
    """Narration counts as told to its end, unless a voice reports otherwise: typed play has no voice."""
    night, sentences = turn.night, lines.sentences(turn.told) + turn.verbatim
    if turn.is_narration:
        night = night.with_narration(Narration(sentences=sentences).finished())
        return WordedTurn(replace(night, last_said=sentences, is_stopped=False), sentences, Excerpt())
    if turn.narrate_from is not None:
        narration = night.moment.narration
        night = replace(night, last_said=narration.sentences or night.last_said)
        return WordedTurn(
            night.with_narration(narration.finished()),
            sentences + narration.sentences[turn.narrate_from :],
            Excerpt(turn.narrate_from, lead_in=len(sentences)),
        )
    if turn.is_repeatable and sentences:
        night = replace(night, last_said=sentences)
    return WordedTurn(night, sentences)
