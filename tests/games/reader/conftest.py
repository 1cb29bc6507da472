import pytest

from assistant.games.reader.game import Reader
from assistant.story.loading import load_reading
from assistant.table.table import Table


@pytest.fixture
def read(tmp_path):
    """A table that reads this text, after these lines."""

    def after(text, *lines, name="hefte.md"):
        (tmp_path / name).write_text(text, "utf-8")
        table = Table(Reader(load_reading(tmp_path / name)), seed=1)
        table.reached(len(table.greet().sentences))
        for line in lines:
            table.reached(len(table.hear(line).sentences))
        return table

    return after
