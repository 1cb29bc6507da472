from pathlib import Path

from hypothesis import example, given
from hypothesis import strategies as st

from assistant.story.parser import parse_adventure
from assistant.story.writer import write_adventure

PIECES = [
    "Valg:",
    "Hvis x:",
    "Slutt",
    "#",
    ">",
    "->",
    "{helt}",
    "{",
    "}",
    "---",
    "Ola:",
    "æ",
    "a",
    "2",
    " ",
    "\n",
]
texts = st.lists(st.sampled_from(PIECES), max_size=8).map("".join)


@given(texts, st.lists(st.tuples(texts, texts.filter(str.strip)), min_size=1, max_size=5))
@example("Bok", [("Kamp", "Hei."), ("Kamp 2", "Slutt"), ("kamp!", "Notat: hei")])
def test_whatever_is_written_is_read_back_word_for_word(title, sections):
    adventure, faults = parse_adventure(write_adventure(title, sections), Path("bok.txt"))
    assert faults == []
    read_aloud = [section.text((), "Kari", "alle").split() for section in adventure.sections.values()]
    assert read_aloud == [text.split() for _, text in sections]
