"""One sentence about several figures: "Emma og Jonas må hjem"."""

from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise

from assistant.language.command import Command
from assistant.language.reading import Reading
from assistant.language.talk_words import TalkWords
from assistant.language.tokenized import Mention, TokenizedText

# The others, and the slot that each of them goes in.
ALSO, ALSO_AS = "also", "also_as"


def one_by_one(command: Command) -> list[Command]:
    slot, first = command.text(ALSO_AS), replace(command, then=()).with_slots(**{ALSO: None, ALSO_AS: None})
    others = [first.with_slots(**{slot: other}) for other in command.values(ALSO)] if slot else []
    return [first, *others, *command.then]


def about_several(
    utterance: TokenizedText, read: Callable[[str], Reading | None], talk: TalkWords
) -> Reading | None:
    """The line is read with the first of them alone."""
    names = [mention for mention in utterance.mentions if not mention.is_number]
    row: list[Mention] = []
    for one, following in pairwise(names):
        between = [word.key for word in utterance.words[one.end : following.start]]
        if between in ([], ["og"]) and one.kinds == following.kinds and (not row or row[-1] is one):
            row += [following] if row else [one, following]
    if not row or "og" not in (word.key for word in utterance.words[row[0].end : row[-1].start]):
        return None
    words = (*utterance.words[: row[0].end], *utterance.words[row[-1].end :])
    reading = read(" ".join(word.written for word in words if word.key not in talk["both"]))
    if reading is None or not reading.entry.several:
        return None
    for source in sorted(row[0].kinds):
        first, *others = (utterance.value_of(mention, source) for mention in row)
        if slot := next((slot for slot, value in reading.command.slots.items() if value == first), None):
            command = Command(
                reading.command.intent, {**reading.command.slots, ALSO: tuple(others), ALSO_AS: slot}
            )
            return replace(reading, command=command)
    return None
