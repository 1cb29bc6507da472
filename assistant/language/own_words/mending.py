"""Second thoughts about the last step: "nei vent, det var en toer", "jeg vil heller ha fjæra"."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from assistant.language.command import Command
from assistant.language.own_words.line import Line
from assistant.language.reading import Reading

# The slot of a command that takes the place of the last step.
INSTEAD = "instead"
# What was answered, and can be answered otherwise. The first two may also be part of a longer command.
PIECES = ("roll", "target")
_MENDED = (*PIECES, "choose", "gift")


@dataclass(frozen=True)
class LastStep:
    command: Command
    # Reads a line as it would have been read just before the step.
    read: Callable[[str], Reading | None]


def mending(line: Line, last: LastStep, now: Reading | None) -> Reading | None:
    """`now` is how the line reads as an answer to the question that is open."""
    utterance = line.utterance
    corrections = [
        end
        for start, end in utterance.spans(utterance.lexicon.corrections)
        if not any(token.has_content and not token.is_a("mending") for token in line.tokens[:start])
    ]
    is_clear = bool(corrections) or line.has("mending")
    if not is_clear and not line.says("restating"):
        return None
    rest = utterance.words[max(corrections, default=0) :]
    earlier = last.read(rest[0].onwards) if rest else None
    command = _changed(last.command, earlier.command) if earlier else None
    if earlier is None or command is None:
        return None
    fits_now = now is not None and now.is_sure and now.command.intent == earlier.command.intent
    if fits_now and command.intent not in PIECES and earlier.command.intent not in PIECES:
        return None
    is_sure = earlier.is_sure and (is_clear or not fits_now)
    return replace(earlier, command=command.with_slots(**{INSTEAD: "yes"}), is_sure=is_sure)


def can_be_mended(command: Command) -> bool:
    """A die that Bordvenn threw stands."""
    return command.intent in (*_MENDED, "attack", "arrow", "heal")


def _changed(last: Command, said: Command) -> Command | None:
    if said.intent in PIECES and said.intent in last.slots and said.intent in said.slots:
        changed = last.with_slots(**{said.intent: said.slots[said.intent]})
    elif said.intent == last.intent and said.intent in _MENDED and said.intent not in PIECES:
        changed = last.with_slots(**said.slots)
    else:
        return None
    return changed if changed != last else None
