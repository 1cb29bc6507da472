"""Whether a file that is brought is a new booklet, or a new edition of one."""

import pytest

from assistant.home.adventures import AdventureShelf
from assistant.home.booklets import add_booklet, adventure_from
from assistant.home.shelf import find_booklet, list_booklets
from tests.screen.shelving import KITE

SHELF = "helter"


@pytest.fixture
def bring(tmp_path):
    def add(name, text):
        (upload := tmp_path / "upload").write_text(text, "utf-8")
        return add_booklet(upload, name)

    return add


def mended(booklet, old, new):
    shelf, adventure = AdventureShelf(SHELF), adventure_from(booklet)
    shelf.save(adventure, shelf.path(adventure).read_text("utf-8").replace(old, new), None)
    return shelf.path(adventure).read_text("utf-8")


def test_another_story_with_the_same_file_name_is_another_booklet(bring):
    bring("eventyr.md", KITE)
    other = bring("eventyr.md", "# Bjørnen\n\nDet snør på fjellet, og bjørnen sover.\n")
    assert len(list_booklets()) == 2 and find_booklet(other).resembles is None


def test_a_file_whose_title_was_corrected_is_the_same_booklet(bring):
    first = bring("drage.md", KITE.replace("stakk", "stak"))
    assert bring("drage.md", KITE) == first
    assert [each.current_title for each in list_booklets()] == ["Dragen som stakk av"]


def test_the_same_story_under_another_title_and_name_is_asked_about(bring):
    first = bring("drage.md", KITE)
    second = bring("liv.md", KITE.replace("Dragen som stakk av", "Liv og vinden"))
    assert second != first and find_booklet(second).resembles == first


def test_the_same_file_again_leaves_the_mends_in_force(bring):
    booklet = bring("drage.md", KITE)
    text = mended(booklet, "grå katt", "rød rev")
    assert bring("drage.md", KITE) == booklet
    assert find_booklet(booklet).current.read_text("utf-8") == text


def test_a_mended_text_that_is_downloaded_and_brought_back_is_the_same_booklet(bring):
    booklet = bring("drage.md", KITE)
    text = mended(booklet, "grå katt", "rød rev").replace("jubler", "danser")
    assert bring("dragen-som-stakk-av-1.txt", text) == booklet
    found = find_booklet(booklet)
    assert found.current.read_text("utf-8") == found.adventure_file.read_text("utf-8") == text


def test_an_adventure_from_the_editor_that_is_brought_back_gets_no_twin(bring):
    shelf = AdventureShelf(SHELF)
    text = shelf.rules.template.read_text("utf-8")
    shelf.take_into_use(own := shelf.add_draft("Mitt eventyr", text))
    booklet = find_booklet(bring("mitt-eventyr-1.txt", text.replace("stor port", "liten port")))
    assert booklet.adventure == own and "liten port" in shelf.path(own).read_text("utf-8")
    assert [path.read_text("utf-8") for path in shelf.versions(own).all().values()] == [text]
