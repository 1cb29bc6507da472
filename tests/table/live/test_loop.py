"""The loop, with a voice that gets as far as the test says."""

import pytest

from assistant.cli.games import load_game
from assistant.errors import BordvennError
from assistant.games.plug import TABLE
from assistant.language.command import Command
from assistant.table.live.loop import MAX_WAITING_TAPS, Loop
from assistant.table.live.remote_control import RemoteControl
from assistant.table.live.speech import Muted
from assistant.table.permissions import Tapper
from assistant.table.remote import Tap
from assistant.table.settings import Settings
from assistant.table.table import Table

ADVENTURE = """# Frosken
## Dammen
Frosken kvekker. Den hopper. Den er borte.
## Skogen
Det er mørkt.
## Hjemme
Alle sover.
"""


class SlowSpeech(Muted):
    is_aloud = True

    def __init__(self):
        self.stops = 0

    def say(self, sentences, cue, reached):
        self.cue = cue
        if sentences:
            self.sentences, self.reached = sentences, reached

    def stop(self):
        self.stops += 1


@pytest.fixture
def table(tmp_path):
    (tmp_path / "frosken.txt").write_text(ADVENTURE, encoding="utf-8")
    return Table(load_game("helter", Settings(), [tmp_path / "frosken.txt"]), seed=1)


def run(loop, *steps):
    """Each step runs when all that the one before it set going has been done."""

    def take(remaining):
        if remaining:
            remaining[0]()
        loop.post(lambda: loop.post(lambda: take(remaining[1:]) if remaining else loop.end()))

    loop.post(lambda: take(steps))
    loop.run()


def in_the_story(loop):
    return (
        lambda: loop.type_line("Ola er dverg"),
        lambda: loop.type_line("start eventyret"),
        lambda: loop.speech.reached(loop.speech.sentences.index("Den hopper.")),
    )


def test_talk_does_not_interrupt_but_stopp_does_and_fortsett_takes_up_that_sentence(table):
    speaking = []
    loop = Loop(table, SlowSpeech(), lambda _: speaking.append(loop.speaking))
    lines = ["jeg har en løs tann", "stopp", "fortsett"]
    run(loop, *in_the_story(loop), *(lambda line=line: loop.type_line(line) for line in lines))
    assert speaking[-3:] == [True, False, True]
    assert loop.speech.sentences[:2] == ("Den hopper.", "Den er borte.")


def test_a_stop_before_the_first_sound_loses_nothing_of_the_section(table):
    loop = Loop(table, SlowSpeech(), lambda _: None)
    run(loop, *in_the_story(loop)[:2], lambda: loop.type_line("stopp"), lambda: loop.type_line("fortsett"))
    assert "Frosken kvekker." in loop.speech.sentences


def test_news_of_the_microphone_waits_until_the_passage_is_over(table):
    shown, counts = [], []
    loop = Loop(table, SlowSpeech(), shown.append)
    run(
        loop,
        *in_the_story(loop),
        lambda: loop.notify("microphone_lost"),
        lambda: counts.append(len(shown)),
        lambda: loop.speech.reached(len(loop.speech.sentences)),
    )
    assert (counts, len(shown)) == ([3], 4)
    assert "mikrofonen" in shown[-1].say


def test_it_reads_onward_by_itself_until_there_is_no_more(table):
    shown = []
    loop = Loop(table, SlowSpeech(), shown.append, onward=Command("next"))
    run(loop, *in_the_story(loop), *[lambda: loop.speech.reached(len(loop.speech.sentences))] * 6)
    assert [reply.outcome for reply in shown[3:]] == ["done", "done", "refused"]
    assert "Alle sover." in shown[4].sentences
    assert not loop.speaking


def test_the_page_sees_the_sentence_being_read_and_its_taps_are_commands(table):
    shown, seen = [], []
    loop = Loop(table, SlowSpeech(), shown.append)
    remote = RemoteControl(loop, hold=None)
    remote.watch(lambda: seen.append(remote.snapshot(TABLE)))
    run(loop, *in_the_story(loop), lambda: remote.tap(Tap(Command("pause"), tapper=Tapper(TABLE))))
    being_read = [(one.heard, one.sentences[one.reading]["text"]) for one in seen if one.speaking]
    assert ("start eventyret", "Den hopper.") in being_read
    assert (seen[-1].paused, shown[-1].heard) == (True, None)


def test_a_flood_of_taps_is_bounded(table):
    shown = []
    loop = Loop(table, Muted(), shown.append)
    for _ in range(1000):
        loop.tap(Tap(Command("help")))
    run(loop)
    assert len(shown) == 1 + MAX_WAITING_TAPS


def test_a_fault_in_the_input_ends_the_game_with_that_fault(table):
    def lines():
        yield "goblin angriper dvergen"
        raise BordvennError("Filen er skadet.")

    loop = Loop(table, Muted(), lambda _: None)
    loop.feed(lines(), loop.type_line)
    with pytest.raises(BordvennError, match="skadet"):
        loop.run()
    assert table.question == "roll"


def test_when_it_leads_a_quiet_while_moves_the_story_on_but_talk_does_not_count_as_one(table, monkeypatch):
    now = [0.0]
    monkeypatch.setattr("assistant.table.live.loop.time.monotonic", lambda: now[0])
    monkeypatch.setattr("assistant.table.live.loop._WAIT_SECONDS", 0)
    loop = Loop(table, SlowSpeech(), lambda reply: None)
    for line in ("Ola er dverg", "jeg spiller alene", "start eventyret"):
        loop.type_line(line)
    loop.speech.reached(len(loop.speech.sentences))
    sections = []
    for is_talking in (False, True, True, False):
        now[0] += table.quiet_after
        if is_talking:
            loop.note_voice()
        loop._run_next_job()
        sections.append(table.state.story.section)
    assert sections == ["dammen", "dammen", "dammen", "skogen"]
