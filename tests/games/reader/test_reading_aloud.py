"""With a voice, the reading goes on by itself after each reply."""

from functools import partial

from assistant.cli.play.launches import reading
from assistant.story.loading import load_reading
from assistant.table.live.loop import Loop
from assistant.table.settings import Settings
from tests.games.reader.test_following_a_booklet import ISLAND
from tests.table.live.test_loop import SlowSpeech, run


def test_it_stops_at_a_branch_and_at_an_ending_and_never_insists_by_itself(tmp_path):
    path, shown, places = tmp_path / "hefte.md", [], []
    path.write_text(ISLAND, "utf-8")
    launch = reading(load_reading(path), path, None, keep=False)
    with launch.open_table(Settings()) as table:
        loop = Loop(table, SlowSpeech(), shown.append, launch.onward)

        heard_out = [
            *[lambda: loop.speech.reached(len(loop.speech.sentences))] * 5,
            lambda: places.append((table.state.section, loop.speaking)),
        ]
        lines = ("om igjen", "neste", "hvor er vi", "gå til 5", "neste", "hvor er vi")
        run(loop, *heard_out, *(job for line in lines for job in (partial(loop.type_line, line), *heard_out)))
    assert places == [(3, False)] * 4 + [(6, False)] * 3
    assert "Årene er borte." in next(reply.say for reply in shown if reply.heard == "om igjen")
