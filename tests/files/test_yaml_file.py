import pytest

from assistant.errors import FileFault
from assistant.files.yaml_editing import with_value
from assistant.files.yaml_file import Strict, load_yaml


class Monster(Strict):
    name: str
    hearts: int


def load(tmp_path, text):
    (tmp_path / "fil.yaml").write_text(text, encoding="utf-8")
    return load_yaml(tmp_path / "fil.yaml", dict[str, Monster])


@pytest.mark.parametrize("name", ["no", "off", "1:30", "null"])
def test_words_stay_words(tmp_path, name):
    assert load(tmp_path, f"a:\n  name: {name}\n  hearts: 2\n") == {"a": Monster(name=name, hearts=2)}


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("a:\n  name: x\n  hearts: to\n", 3, "helt tall"),
        ("a:\n  name: x\n  herts: 2\n", 3, "Mente du «hearts»"),
        ("\na:\n  name: x\n", 2, "«hearts» mangler"),
        ("a:\n  name: x\n  name: y\n", 3, "allerede på linje 2"),
        ("a: &a [x, x]\nb: [*a, *a]\n", 2, "alias"),
        ("a: " + "[" * 30 + "]" * 30, 1, "nivåer"),
        ("a:\n\tname: x\n", 2, "ugyldig YAML"),
        ("a: 1\n---\nb: 2\n", 3, "ett dokument"),
    ],
)
def test_a_fault_names_its_line_and_cause(tmp_path, text, line, cause):
    with pytest.raises(FileFault, match=cause) as fault:
        load(tmp_path, text)
    assert fault.value.line == line


def test_a_value_is_changed_in_place_after_letters_of_several_bytes_and_a_tab():
    text = "# Blåbær 🐉\nwake_word:\tTørrfisk  # på øya\nspeed: 1.0\n"
    assert with_value(with_value(text, "speed", "1.2"), "wake_word", "Sei") == (
        "# Blåbær 🐉\nwake_word:\tSei  # på øya\nspeed: 1.2\n"
    )
