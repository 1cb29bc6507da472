"""Second thoughts about the last step: "nei vent, det var en toer", "jeg vil heller ha fjæra"."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from assistant.dialogue.meaning import Candidate, Stake
from assistant.language.command import Command
from assistant.language.reading import Reading
from assistant.language.talk_words import TalkWords
from assistant.language.tokenized import TokenizedText
from assistant.language.words import keys_of

# The slot of a command that takes the place of the last step.
INSTEAD = "instead"
# Such a command has only the slots that change, and gets the others from the last ruling.
AMENDS = "amends"
# What was answered, and can be answered otherwise. The first two may also be part of a longer command.
PIECES = ("roll", "target")
_MENDED = (*PIECES, "choose", "gift")

# "Det var en toer" may as well be the die that is awaited now, so it is only asked about.
_UNCLEAR = 0.6


@dataclass(frozen=True)
class LastStep:
    command: Command
    # The likeliest meaning of a line, had it been said just before the step.
    read: Callable[[str], Candidate | None]


def second_thought(
    utterance: TokenizedText, talk: TalkWords, last: LastStep, now: Reading | None
) -> Candidate | None:
    """`now` is how the grammar reads the line, as an answer to the question that is open."""
    keys = [word.key for word in utterance.words]
    corrections = [
        end
        for start, end in utterance.spans(utterance.lexicon.corrections)
        if all(key in talk["mending"] or not talk.has_content(key) for key in keys[:start])
    ]
    is_clear = bool(corrections) or not talk["mending"].isdisjoint(keys)
    restates = utterance.says_any(frozenset(map(keys_of, talk.phrases.get("restating", ()))))
    rest = utterance.words[max(corrections, default=0) :]
    earlier = last.read(rest[0].onwards) if rest and (is_clear or restates) else None
    if earlier is None or (command := _changed(last.command, earlier.meaning.said)) is None:
        return None
    fits_now = now is not None and now.is_sure and now.command.intent == earlier.meaning.said.intent
    if fits_now and earlier.meaning.said.intent not in PIECES:
        return None
    command = command.with_slots(**{INSTEAD: "yes"})
    meaning = replace(earlier.meaning, command=command, said=command, option=None, stake=Stake.ANSWER)
    doubt = _UNCLEAR if fits_now and not is_clear else 1.0
    return Candidate(meaning, earlier.text, earlier.probability * doubt)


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
