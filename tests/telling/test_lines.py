from random import Random

import pytest

from assistant.errors import FileFault
from assistant.telling.events import Passage, event
from assistant.telling.lines import Lines


def lines(tmp_path, text):
    (tmp_path / "lines.yaml").write_text(text, encoding="utf-8")
    return Lines([tmp_path / "lines.yaml"], Random(1))


@pytest.mark.parametrize(
    ("wording", "fact", "said"),
    [
        ("{x:ett hjerte|hjerter}.", 1, "Ett hjerte."),
        ("{x:ett hjerte|hjerter}.", 2, "To hjerter."),
        ("{x:ett hjerte|hjerter}.", 0, "Ingen hjerter."),
        ("{x}.", 121, "Hundre og tjueen."),
        ("{x:s} tur.", "Jonas", "Jonas' tur."),
        ("{x:s} tur.", {"name": "alven"}, "Alvens tur."),
        ("{x:eller}?", ("a", "b", "c"), "A, b eller c?"),
        ("Hei, {x}!", "{x.__class__}", "Hei, {x.__class__}!"),
    ],
)
def test_facts_are_worded(tmp_path, wording, fact, said):
    assert lines(tmp_path, f'lines:\n  it: "{wording}"').sentences([event("it", x=fact)]) == (said,)


def test_a_wording_is_never_used_twice_running(tmp_path):
    said = lines(tmp_path, "lines:\n  it: [Ja., Jo.]").sentences([event("it")] * 4)
    assert said in (("Ja.", "Jo.") * 2, ("Jo.", "Ja.") * 2)


def test_a_passage_is_read_as_written(tmp_path):
    assert lines(tmp_path, "").sentences([Passage("Se {her}. Og der.")]) == ("Se {her}.", "Og der.")


def test_a_stray_brace_is_found_when_the_file_is_read(tmp_path):
    with pytest.raises(FileFault, match=r":3: "):
        lines(tmp_path, 'lines:\n  it:\n    - "Hei {navn"')


@pytest.mark.parametrize(("to_one", "said"), [(True, "Er du klar, {a/b}?"), (False, "{a/b}, er dere klare?")])
def test_a_line_has_one_form_for_one_player_and_a_name_stays_text(tmp_path, to_one, said):
    wording = "{Er du/{x}, er dere} klar{/e}{, {x}/}?"
    told = [event("it", x="{a/b}")]
    assert lines(tmp_path, f'lines:\n  it: "{wording}"').sentences(told, to_one) == (said,)
