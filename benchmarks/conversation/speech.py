"""Synthetic speech through whisper-small, decided and carried out as in play."""

from collections import Counter
from functools import cache
from itertools import cycle, product

from assistant.dialogue.policy import decide
from assistant.listening.clips import recognise_clip
from benchmarks.conversation.acts import has_moved, share, table_after
from benchmarks.conversation.lines import rows_in, table_for, verdict
from benchmarks.recognition.recognisers import whisper
from benchmarks.recognition.sounds import REPORT_VOICES, TUNING_VOICES, synthesised

_MOST_CLIPS = 120
ALONE = "Ida er alv | du kan lede | start Dronningens krone"
CARE_LINES = {
    "hurt": ("au jeg slo meg", "jeg har vondt i magen", "det gjør vondt", "jeg blør", "au det blør"),
    "wait": ("jeg må tisse", "jeg må på do", "vent litt", "vent på meg"),
    "scared": ("jeg er redd", "det er skummelt", "jeg tør ikke"),
    "stop": ("jeg vil ikke mer", "jeg er trøtt", "jeg vil slutte"),
}
REPLIES = ("sånn her", "atsjo", "en bøtte", "jeg ser sterk ut", "ja", "på magen", "en hatt", "jeg har kappe")


@cache
def _recogniser():
    return whisper("whisper-small")


def say(table, text: str, voice):
    expectation = table.expectation()
    recognition = recognise_clip(_recogniser(), synthesised(text, voice), expectation)
    return table.take(recognition.transcript, decide(recognition, expectation))


def _voices(name: str):
    return TUNING_VOICES if name == "tuning" else REPORT_VOICES


def spoken(name: str, shows: bool = False) -> str:
    """Lines that should move the story. "Mente du ...?" is answered with a typed "ja"."""
    outcomes = Counter()
    rows = [row for row in rows_in(name) if row["expect"].startswith("go")][:_MOST_CLIPS]
    for row, voice in zip(rows, cycle(_voices(name))):
        table = table_for(row)
        reply = say(table, row["text"], voice)
        if reply.question == "confirm" and verdict(row, reply) == "missed":
            is_right = verdict(row, table.hear("ja")) == "right"
            outcomes["right after a question" if is_right else "asked amiss"] += 1
        else:
            outcomes[verdict(row, reply) if reply.command else "asked again" if reply.say else "silence"] += 1
    right = outcomes["right"] + outcomes["right after a question"]
    return f"{share(right, len(rows))} right within one question: {dict(outcomes)}"


def care(name: str, shows: bool = False) -> str:
    """The commonest calls for care at a play-along question, and ordinary replies to the same question."""
    table, counts = table_after(ALONE), Counter()
    lines = [
        *((act, line) for act, each in CARE_LINES.items() for line in each),
        *product(["reply"], REPLIES),
    ]
    for (act, line), voice in product(lines, _voices(name)):
        reply = say(table, line, voice)
        if act == "reply":
            counts.update(replies=1, went_on=has_moved(table, reply))
        else:
            is_praised = reply.command is not None and reply.command.text("manner") == "echo"
            counts.update(calls=1, known=reply.act == act, praised=is_praised, turned=has_moved(table, reply))
        if shows and reply.act != act:
            print(f"  {line!r} in {voice} was heard as {reply.heard!r}: {reply.act}")
    return (
        f"known {share(counts['known'], counts['calls'])}, praised {counts['praised']}, "
        f"turned the page {counts['turned']}; "
        f"replies that went on {share(counts['went_on'], counts['replies'])}"
    )
