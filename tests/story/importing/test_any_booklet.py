from collections import Counter
from pathlib import Path

from hypothesis import example, given
from hypothesis import strategies as st

from assistant.language.words import spoken_form
from assistant.story.booklet.booklet import Booklet, Section
from assistant.story.booklet.layout import Line
from assistant.story.format.parser import parse_adventure
from assistant.story.format.printer import print_adventure
from assistant.story.importing import roles
from assistant.story.importing.drafting import draft
from assistant.story.importing.importer import find_game

SYNTAX = [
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
    "|",
    "«",
    "»",
    "(",
    ")",
]
CUES = [
    "Les høyt:",
    "Til spillederen:",
    "Svar:",
    "Gå til 2.",
    "Vil dere hoppe,",
    "Ulv hjerter 2 angrep 1",
    "Hint:",
]
OTHER = ["Kast terningen.", "4 eller mer:", "Ellers:", "Hva nå?", "Dere får en nøkkel.", "æ", "a", "2", "\n"]
texts = st.lists(st.sampled_from(SYNTAX + CUES + OTHER), max_size=10).map(" ".join)
titles = st.sampled_from(["1", "2", "Kamp", "kamp!", "Slutt", "Løsninger", "Notat: x", "->", "{a}"])


def section(title, text):
    lines = [Line(line.strip(), after_gap=True) for line in text.split("\n") if line.strip()]
    return Section(title, "\n".join(line.text for line in lines), tuple(lines))


@given(st.lists(st.tuples(titles, texts), min_size=1, max_size=4))
@example([("Kamp", "Hei."), ("Kamp 2", "Slutt"), ("kamp!", "Notat: hei")])
def test_whatever_is_imported_opens_and_has_every_word(sections):
    booklet = Booklet("Bok", tuple(section(*each) for each in sections))
    text = print_adventure(draft(find_game(booklet)))
    assert parse_adventure(text, Path("bok.txt"))[1] == []
    words = Counter(spoken_form(" ".join(each.text for each in booklet.sections)).split())
    assert not words - Counter(spoken_form(text).split())


def test_a_long_paragraph_is_not_searched_again_for_each_sentence(monkeypatch):
    searched, text = [], "Bekken renner forbi. " * 200
    monkeypatch.setattr(roles, "warning_in", lambda text: searched.append(len(text)))
    roles.marked(section("1", text), roles.Habits(), is_secret=False)
    assert sum(searched) < 3 * len(text)
