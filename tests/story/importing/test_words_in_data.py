import pytest

from assistant.story.importing import cues


@pytest.mark.parametrize(
    ("name", "text", "label"),
    [
        ("word_for_using", "Har dere tauet, gå til 2.", "zz tauet"),
        ("word_for_the_party", "[Gjemme seg](#2) eller [rope](#3).", "gjemme zz"),
        ("word_before_a_target", "Vil dere ro, gå til 2. Vil dere ro, gå til 3.", "ro zz 3"),
    ],
)
def test_a_choice_is_worded_by_the_cue_file(adventure_of, monkeypatch, name, text, label):
    monkeypatch.setitem(cues._written(), name, ["zz"])
    book = f"# Bok\n\n## 1\n\nDet er bratt.\n\n{text}\n\n## 2\n\nOppe. SLUTT\n\n## 3\n\nNede. SLUTT\n"
    assert label in [each.label for each in adventure_of(book).sections["1"].choices]
