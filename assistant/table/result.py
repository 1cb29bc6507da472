"""What one command leads to: first as the dispatcher decides it, then as it is said."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Generic

from assistant.games.plug import StateT
from assistant.language.command import Command
from assistant.table.checkpoint import Excerpt, Narration
from assistant.table.reply import Outcome
from assistant.table.session import Session
from assistant.telling.events import Told
from assistant.telling.lines import Lines


@dataclass(frozen=True)
class CommandResult(Generic[StateT]):
    session: Session[StateT]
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
    # The line only told of what has just been done.
    is_retelling: bool = False


@dataclass(frozen=True)
class WordedResult(Generic[StateT]):
    session: Session[StateT]
    sentences: tuple[str, ...]
    excerpt: Excerpt | None = None


def worded(result: CommandResult[StateT], lines: Lines, to_one: bool) -> WordedResult[StateT]:
    """Narration counts as told to its end, unless a voice reports otherwise: typed play has no voice."""
    session, sentences = result.session, lines.sentences(result.told, to_one) + result.verbatim
    if result.is_narration:
        session = session.with_narration(Narration(sentences=sentences).finished())
        return WordedResult(replace(session, last_said=sentences), sentences, Excerpt())
    if result.narrate_from is not None:
        narration = session.moment.narration
        session = replace(session, last_said=narration.sentences or session.last_said)
        return WordedResult(
            session.with_narration(narration.finished()),
            sentences + narration.sentences[result.narrate_from :],
            Excerpt(result.narrate_from, lead_in=len(sentences)),
        )
    if result.is_repeatable and sentences:
        session = replace(session, last_said=sentences)
    return WordedResult(session, sentences)
