import unicodedata

import pytest

from assistant.errors import FileFault
from assistant.files.text import read_text

CLEAN = "Blåbær på øya\n«Æsj!»\n"


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.encode(),
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("utf-16-le"),
        CLEAN.encode("utf-16-be"),
        CLEAN.encode("cp1252"),
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.replace("\n", "\r").encode(),
        CLEAN.replace(" ", "\u00a0").encode(),
        unicodedata.normalize("NFD", CLEAN).encode(),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, data):
    (tmp_path / "fil.txt").write_bytes(data)
    assert read_text(tmp_path / "fil.txt") == CLEAN


@pytest.mark.parametrize(
    ("data", "cause"), [(b"\x89PNG\0\0\0\1abc" * 3, "ikke ut som tekst"), (b"a" * 101, "for stor")]
)
def test_what_is_not_readable_text_is_refused(tmp_path, data, cause):
    (tmp_path / "fil.txt").write_bytes(data)
    with pytest.raises(FileFault, match=cause):
        read_text(tmp_path / "fil.txt", max_bytes=100)


def test_a_stray_zero_is_pointed_out(tmp_path):
    (tmp_path / "fil.txt").write_bytes(b"magisk pil\r\nang\0re\r\nneste\r\n")
    with pytest.raises(FileFault, match=r"fil\.txt:2: .*nulltegn"):
        read_text(tmp_path / "fil.txt")


def test_a_missing_file_and_a_folder_are_told_apart(tmp_path):
    with pytest.raises(FileFault, match="finnes ikke"):
        read_text(tmp_path / "borte.txt")
    with pytest.raises(FileFault, match="mappe"):
        read_text(tmp_path)


@pytest.mark.parametrize(
    "text", ["ja", "å", "½ har »", "♥♥ 😀 → Łódź\n", "regel: ['((a|b)[c])\\.?']\n", "x" * 50_000 + "ø"]
)
def test_utf_8_is_never_taken_for_anything_else(tmp_path, text):
    (tmp_path / "fil.txt").write_bytes(text.encode())
    assert read_text(tmp_path / "fil.txt") == text
