"""The command that a stretch of words is taken for, and how far it can be trusted."""

from collections.abc import Sequence
from dataclasses import dataclass

from assistant.language.command import Command, Slot
from assistant.language.grammar import Entry
from assistant.language.matcher import Match, Matcher


@dataclass(frozen=True)
class Reading:
    command: Command
    entry: Entry
    # How many words the command rests on.
    words: int
    cost: float
    # False when it is better to ask "mente du ...?" than to act.
    is_sure: bool = True
    # How many near misses it rests on.
    guesses: int = 0
    # True when a `spot` found it among other words.
    is_spotted: bool = False

    @property
    def is_complete(self) -> bool:
        return set(self.entry.needs) <= set(self.command.slots)

    @property
    def stands_out(self) -> bool:
        """A lone "fire" or "neste" in the middle of other talk is far more often talk than a command."""
        return self.words > 1 or self.entry.distinctive


def best_reading(matcher: Matcher, entries: Sequence[Entry], start: int, end: int) -> Reading | None:
    """The cheapest match of all the words from `start` to `end`. The first entry wins a tie."""
    found = [
        (entry, match)
        for entry in entries
        if (match := matcher.whole(entry.template, start, end))
        and match.words > match.guesses
        and not matcher.utterance.says_any(entry.never_with)
    ]
    if not found:
        return None
    entry, match = min(found, key=lambda pair: round(pair[1].cost, 3))
    # A guess needs a name or a number beside it: "den neste siloen" is close to "den neste siden".
    is_doubtful = entry.doubtful or match.is_ambiguous or (match.guesses > 0 and not match.captures)
    return Reading(command_of(entry, match), entry, match.words, match.cost, not is_doubtful, match.guesses)


def command_of(entry: Entry, match: Match) -> Command:
    command = Command(entry.intent, entry.slots)
    for slot, value, appends in match.captures:
        filled: Slot = (*command.values(slot), value) if appends else value
        command = Command(entry.intent, {**command.slots, slot: filled})
    return command.with_slots(_=None)
