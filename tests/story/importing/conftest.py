import pytest

from assistant.story.loading import load_adventure


@pytest.fixture
def adventure_of(tmp_path):
    def load(text, name="hefte.md"):
        (tmp_path / name).write_text(text, "utf-8")
        return load_adventure(tmp_path / name)

    return load
