from html import escape

import pytest

from assistant.story.booklet.loading import load_booklet
from assistant.story.loading import imported, load_adventure
from tests.stories import told_in

PASSAGES = {
    "Brygga": '(set: $mot to 3)<<set $fisk to "torsk">>Båten vugger.\n[[Ro ut->Havet]]\n[[Land<-Gå hjem]]',
    "Havet": "<<if $mot gt 2>>Bølgene er høye.<</if>><!-- husk dette -->",
    "Land": "Dere går hjem.<script>alert(1)</script>",
}
TWEE = ":: StoryTitle\nRoturen\n\n:: StoryData\n" + '{"start": "Brygga"}\n\n'
TWEE += "\n\n".join(f":: {name}\n{text}" for name, text in reversed(PASSAGES.items()))
PUBLISHED = '<html><script>var engine;</script><tw-storydata name="Roturen" startnode="1">' + "".join(
    f'<tw-passagedata pid="{number}" name="{name}">{escape(text)}</tw-passagedata>'
    for number, (name, text) in enumerate(PASSAGES.items(), 1)
)


@pytest.mark.parametrize(("name", "text"), [("tur.twee", TWEE), ("tur.html", PUBLISHED)])
def test_passages_and_links_are_played_and_no_macro_is_told(tmp_path, name, text):
    (tmp_path / name).write_text(text, "utf-8")
    adventure = load_adventure(tmp_path / name)
    told = [told_in(each) for each in adventure.sections.values()]
    assert (adventure.title, told[1]) == ("Roturen", "Båten vugger.")
    assert set(told[2:]) == {"Bølgene er høye.", "Dere går hjem."}
    ways = adventure.sections["brygga"].choices
    assert [(way.label, way.target) for way in ways] == [("ro ut", "havet"), ("gå hjem", "land")]


def test_import_names_the_passage_whose_condition_it_cannot_run(tmp_path):
    (tmp_path / "tur.twee").write_text(TWEE, "utf-8")
    drafted = imported(tmp_path / "tur.twee", load_booklet(tmp_path / "tur.twee"))
    [line] = [line for doubt, line in drafted.doubts if "av og til" in doubt]
    headings = [each for each in drafted.text.split("\n")[:line] if each.startswith("## ")]
    assert headings[-1] == "## Havet"
