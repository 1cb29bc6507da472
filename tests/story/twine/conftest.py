import json

import pytest

from assistant.story.core.run import Cursor, Run
from assistant.story.doubts import doubts_of
from assistant.story.format.parser import parse_adventure
from assistant.story.format.printer import print_adventure
from assistant.story.twine.compiler import compile_twine


class Player:
    """Plays a Twine file, once its adventure is known to come back whole from our own format."""

    def __init__(self, path):
        self.adventure = compile_twine(path)
        assert parse_adventure(print_adventure(self.adventure), path) == (self.adventure, [])
        self.begin()

    def begin(self, turn=0):
        self.run = Run(self.adventure, Cursor(first_turn=turn))
        return self._hear(self.run.begin())

    def take(self, *labels):
        for label in labels:
            [choice] = [each for each in self.run.page.choices if each.label == label]
            self._hear(self.run.go(choice.target))
        return self.told

    def _hear(self, page):
        """As far as the next choice, or the end."""
        texts = [page.text({})]
        while not page.choices and not page.is_ending:
            assert len(texts) < 50
            page = self.run.go(page.onward)
            texts.append(page.text({}))
        self.told = "\n".join(filter(None, texts))
        self.labels = [choice.label for choice in page.choices]
        return self.told

    @property
    def doubts(self):
        return [text for _, text in doubts_of(self.adventure)]


@pytest.fixture
def twee(tmp_path):
    """Writes a story whose first passage is "Start". The text may go on with more of them."""

    def write(text, story_format=None):
        data = f"\n:: StoryData\n{json.dumps({'format': story_format})}" if story_format else ""
        (tmp_path / "prøve.twee").write_text(f":: Start\n{text}{data}", "utf-8")
        return tmp_path / "prøve.twee"

    return write


@pytest.fixture
def play(twee):
    return lambda text, story_format=None: Player(twee(text, story_format))


@pytest.fixture
def play_file():
    return Player
