import pytest

from assistant.cli.hear import MAX_PHRASES, read_phrases
from assistant.errors import FileFault
from assistant.hearing.phrases import Phrases


def test_a_phrase_comes_back_as_it_was_listed():
    phrases = Phrases(["Jeg fikk 7!", "", "blåbær"])
    assert phrases.find("jeg fikk syv") == phrases.find("Jeg fikk sju.") == "Jeg fikk 7!"
    assert phrases.find("jeg fikk 17") is None


def test_a_negation_is_vetoed_unless_it_is_listed():
    expectation = Phrases(["angrip", "ikke les"]).expectation
    assert expectation.is_vetoed("ikke angrip")
    assert not expectation.is_vetoed("ikke les")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n?\n", "ingen fraser"),
        ("ja\n" + "a" * 300, ":2: frasen er for lang"),
        ("ja\n" * (MAX_PHRASES + 1), "for mange"),
    ],
    ids=["empty", "long", "many"],
)
def test_a_bad_phrase_file_is_explained(tmp_path, text, cause):
    path = tmp_path / "fraser.txt"
    path.write_text(text)
    with pytest.raises(FileFault, match=cause):
        read_phrases(path)
