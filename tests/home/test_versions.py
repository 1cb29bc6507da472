from hypothesis import given
from hypothesis import strategies as st

from assistant.home.adventures import AdventureShelf
from assistant.home.versions import version_of

START = "# Turen\n\n## Start\n"
LINES = ["Kast: 3", "Kast: 4", "Kamp: ulv", "Reven ler.", "Reven ler. Så går han.", "Slutt"]


def versions_after(texts):
    shelf = AdventureShelf("helter")
    name, before = shelf.add_draft("Turen", START), START
    for text in texts:
        assert not shelf.save(name, text, version_of(before))
        before = text
    return [path.read_text("utf-8") for path in shelf.versions(name).all().values()]


@given(st.lists(st.lists(st.sampled_from(LINES), max_size=3), min_size=1, max_size=6))
def test_every_line_that_was_saved_is_in_the_text_or_in_a_version(edits):
    texts = [START + "\n".join(lines) for lines in edits]
    kept = "\n".join([texts[-1], *versions_after(texts)])
    assert all(line in kept for lines in edits for line in lines)


def test_writing_on_or_rubbing_out_letter_by_letter_makes_no_heap_of_versions():
    line = "Reven ler høyt."
    growing = [START + line[:end] for end in range(1, len(line) + 1)]
    assert versions_after(growing) == [START]
    assert versions_after([*growing, *reversed(growing)]) == [START + line, START]
