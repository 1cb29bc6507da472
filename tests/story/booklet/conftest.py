import pytest

from assistant.story.booklet.loading import load_booklet


@pytest.fixture
def read(tmp_path):
    """The (title, text) of each section of a file, or of a text saved under that name."""

    def sections(source, name="hefte.txt", encoding="utf-8"):
        if isinstance(source, str):
            (tmp_path / name).write_bytes(source.encode(encoding))
            source = tmp_path / name
        return [(section.title, section.text) for section in load_booklet(source).sections]

    return sections
