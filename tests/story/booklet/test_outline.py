"""How deep each heading stands, and what the format folds away."""

import docx
import pytest
from docx.shared import Pt

from assistant.story.booklet.loading import load_booklet
from tests.documents import FORMATS, Heading, Items, Table, write_document

OUTLINE = [("Øya", 1), ("Brygga", 2), ("Naustet", 3), ("Fyret", 2), ("Hjemturen", 1)]
TEXT = "Måkene skriker over masta, og bølgene slår mot båten mens dere ror videre."


def outline(path):
    return [(section.title, section.level) for section in load_booklet(path).sections]


def saved(path, text):
    path.write_text(text, encoding="utf-8")
    return path


@pytest.mark.parametrize("suffix", FORMATS)
def test_levels_in_every_format(tmp_path, suffix):
    body = [TEXT, Items(["et tau", "en lykt"]), Table([["Dyr", "Mat"], ["sel", "sild"]]), TEXT]
    blocks = [block for heading in OUTLINE for block in (Heading(*heading), *body)]
    assert outline(write_document(tmp_path / f"a.{suffix}", blocks)) == OUTLINE


def test_levels_from_the_size_of_the_type(tmp_path):
    document = docx.Document()
    for title, level in OUTLINE:
        run = document.add_paragraph().add_run(title)
        run.bold, run.font.size = True, Pt(23 - 4 * level)
        document.add_paragraph(TEXT)
    document.save(tmp_path / "a.docx")
    assert outline(tmp_path / "a.docx") == OUTLINE


@pytest.mark.parametrize(
    ("headings", "levels"),
    [
        (["Øya\n===", "Brygga\n---", "Fyret\n==="], [1, 2, 1]),
        (["1 Øya", "1.1 Brygga", "1.1.1 Naustet", "2. Fyret"], [1, 2, 3, 1]),
        (["Øya", "Brygga"], [0, 0]),
    ],
)
def test_levels_in_plain_text(tmp_path, headings, levels):
    path = saved(tmp_path / "a.txt", "".join(f"{heading}\n{TEXT}\n\n" for heading in headings))
    assert [level for _, level in outline(path)] == levels


def test_the_parts_of_a_long_section_keep_its_level(tmp_path):
    sections = load_booklet(saved(tmp_path / "a.md", f"## Øya\n{f'{TEXT} ' * 150}")).sections
    assert [(section.level, section.continues) for section in sections] == [(2, False), (2, True)]


@pytest.mark.parametrize(
    ("folded", "is_spoiler"),
    [
        ("> [!note]- En sel.", True),
        ("> [!note] En sel.", False),
        ('<div class="spoiler">En sel.</div>', True),
        ("<details open>En sel.</details>", False),
    ],
)
def test_other_ways_to_fold_text_away(tmp_path, folded, is_spoiler):
    (section,) = load_booklet(saved(tmp_path / "a.md", f"# Øya\n\n{folded}")).sections
    assert [(line.text, line.is_spoiler) for line in section.lines] == [("En sel.", is_spoiler)]


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_all_inside_details_is_a_spoiler(tmp_path, gap):
    inside = "En **sel**.\n\n- våt\n\n| a | b |\n|---|---|\n| c | d |\n"
    text = f"# Øya\nHvem er det?\n<details>\n<summary>Svar</summary>{gap}{inside}</details>{gap}Ro *videre*."
    (section,) = load_booklet(saved(tmp_path / "a.md", text)).sections
    assert [line.text for line in section.lines if not line.is_spoiler] == ["Hvem er det?", "Ro videre."]
    assert [line.text for line in section.lines if line.is_spoiler][:3] == ["Svar", "En sel.", "- våt"]
