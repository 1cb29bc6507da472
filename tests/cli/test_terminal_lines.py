import pytest
from hypothesis import given
from hypothesis import strategies as st
from prompt_toolkit.input import create_pipe_input

from assistant.cli.terminal.keys import keys_from
from assistant.cli.terminal.lines import lines_of
from assistant.language.understanding import MAX_CHARACTERS

LINES = ["Åse er prest", "møtet er fullført"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_every_usual_encoding_gives_the_same_lines_however_it_is_chunked(encoding, line_end):
    data = line_end.join(LINES).encode(encoding)
    assert list(lines_of([data[:21], data[21:22], data[22:]])) == LINES


@pytest.mark.parametrize("line_end", [b"\n", b"\r\n", b"\r"])
def test_a_line_end_counts_once_wherever_the_pipe_cuts_it(line_end):
    data = line_end.join([b"angre", b"", b"neste", b""])
    for cut in range(len(data)):
        assert list(lines_of([data[:cut], data[cut:]])) == ["angre", "", "neste"]


def test_a_line_that_ends_in_cr_is_given_without_waiting_for_more():
    chunks = iter([b"angre\r", b"neste\r"])
    assert next(lines_of(chunks)) == "angre"
    assert next(chunks) == b"neste\r"


def test_a_stray_cr_among_other_line_ends_splits_nothing():
    assert list(lines_of([b"neste\nikke\rangre\n"])) == ["neste", "ikke angre"]


def test_bytes_that_only_look_like_the_start_of_utf_16_do_not_spoil_the_next_line():
    assert list(lines_of([b"\xff\xfe\nangre\n"])) == ["ÿþ", "angre"]


def test_a_line_that_had_to_be_cut_is_never_short_enough_to_obey():
    cut, following = lines_of([b"angre", *[b" " * 65_536] * 100, b"ikke\nneste\n"])
    assert MAX_CHARACTERS < len(cut) < 2 * MAX_CHARACTERS
    assert following == "neste"


@given(st.lists(st.binary().map(lambda line: line.replace(b"\n", b""))))
def test_any_bytes_give_one_printable_line_each(lines):
    read = list(lines_of([b"hei\n", *(line + b"\n" for line in lines)]))
    assert len(read) == len(lines) + 1
    assert all(len(line.encode().decode().splitlines()) <= 1 for line in read)


def keys_in(typed):
    with create_pipe_input() as terminal:
        terminal.send_text(typed)
        terminal.close()
        return list(keys_from(terminal))


def test_keys_are_named_and_unknown_escapes_are_dropped():
    assert keys_in("åà \x1b[C\x1bOD\x1b[15~\x01\x7f\r\x04") == [
        "å", "à", " ", "right", "left", "backspace", "enter", "end_of_input",
    ]  # fmt: skip


def test_a_paste_is_typing():
    assert keys_in("\x1b[200~ja\n\x1b[201~") == ["j", "a", "enter"]
