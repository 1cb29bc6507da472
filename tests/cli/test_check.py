import contextlib
import io
import re

import pytest

from assistant.cli.main import main
from assistant.files.places import CONTENT, GRAMMARS, MODELS, config_folder

FLAWED = """\
# Prøve
## Start
Hva velger dere?
Valg: katten -> Kampen
Valg: hatten -> Ringen
Valg: angre -> Kampen
## Kampen
Pass på!
Kamp: gobblin
Slutt på moroa.
Videre: Mål
## Ringen
Rundt og rundt.
Videre: Ringen
## Loftet
Her kommer ingen.
## Mål
Ha det!
"""


def check(*paths):
    with contextlib.redirect_stdout(io.StringIO()) as output:
        status = main(["check", *map(str, paths)])
    return status, output.getvalue().splitlines()


def written(folder, name, text):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / name).write_text(text, "utf-8")
    return folder / name


def test_everything_that_is_shipped_is_without_fault():
    status, lines = check(CONTENT, GRAMMARS, MODELS)
    assert lines[:-1] == []
    assert re.fullmatch(r"Sjekket \d\d+ filer og fant ingen feil\.", lines[-1])
    assert status == 0


def test_every_fault_in_an_adventure_is_listed_by_file_and_line(tmp_path):
    path = written(tmp_path, "mitt eventyr.txt", FLAWED)
    assert check(path) == (
        1,
        [
            "Kart:",
            "  Start (start)",
            "      katten -> Kampen",
            "      hatten -> Ringen",
            "      angre -> Kampen",
            "  Kampen (kamp)",
            "      videre -> Mål",
            "  Ringen (blindvei)",
            "      videre -> Ringen",
            "  Loftet (kan ikke nås)",
            "      videre -> Mål",
            "  Mål (slutt)",
            "",
            f"{path}:5: «hatten» høres for likt ut som «katten» på linje 4.",
            f"{path}:6: «angre» kan høres ut som en kommando i spillet. Bruk andre ord.",
            f"{path}:9: ukjent fiende «gobblin». Mente du «goblin»?",
            f"{path}:12: blindvei: fra «Ringen» kan heltene bli gående i ring uten å nå en slutt.",
            f"{path}:15: ingen vei fører til «Loftet».",
            "Sjekket 1 fil og fant 5 feil.",
        ],
    )


def test_the_familys_own_enemies_are_known(tmp_path):
    path = written(tmp_path, "nisse.md", "# Låven\nSe opp!\nKamp: nisse\n# Hjem\nHa det!")
    status, lines = check(path)
    assert status == 0
    assert lines[-2].startswith(f"{path}:3: advarsel: ukjent fiende") and "«Fiende: nisse, " in lines[-2]
    written(config_folder() / "helter", "bestiary.yaml", "nisse: {hearts: 2, attack: 2, defence: 2}")
    assert "advarsel" not in str(check(path))


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("nisse:\n  hearts: 2\n  atack: 2\n  defence: 2", 3, "Mente du «attack»?"),
        ("nisse:\n  hearts: 2\n  hearts: 3", 3, "står allerede på linje 2"),
        ("bard: {weapon: lutten, hearts: 6, attack: 6, defence: 6, mana: 6}", 1, "15 til sammen"),
        ("intens:\n- intent: undo\n  say: [ups]", 1, "Mente du «intents»?"),
        ("intents:\n- intent: undo\n  say:\n  - (ups", 4, ")"),
        ("intents:\n- intent: atack\n  say: [dunk]", 2, "Mente du «attack»?"),
        ("intents:\n- intent: attack\n  say:\n  - dunk {figur:target}", 4, "Mente du «figure»?"),
        ("lines:\n  hit:\n  - Treff {who", 3, "krøllparentes"),
        ("speed: 1\nvolum: 1", 2, "Mente du «volume»?"),
        ("cards:\n- {id: a, difficulty: mye, text: Hei}", 2, "helt tall"),
        ("handleliste: melk", 1, "ligner ikke"),
    ],
)
def test_a_yaml_file_is_known_by_its_keys(tmp_path, text, line, cause):
    path = written(tmp_path, "min fil.yml", text)
    status, lines = check(path)
    assert status == 1
    assert lines[0].startswith(f"{path}:{line}: ")
    assert cause in lines[0]


@pytest.mark.parametrize("shipped", [GRAMMARS / "helter" / "fight.yaml", GRAMMARS / "moren" / "dice.yaml"])
def test_a_copy_of_a_grammar_is_checked_with_the_game_it_suits(tmp_path, shipped):
    assert check(written(tmp_path, "kopi.yaml", shipped.read_text("utf-8")))[0] == 0


def test_a_folder_is_checked_to_the_end_without_its_hidden_files(tmp_path):
    written(tmp_path, "a.txt", "Ingen overskrift\nVidere: Skogen")
    written(tmp_path, "._a.txt", "\0")
    written(tmp_path / "inni", "b.yaml", "speed: fort")
    assert check(tmp_path)[1][-1] == "Sjekket 2 filer og fant 2 feil."


def test_nothing_to_check_is_a_fault(tmp_path, capsys):
    assert check(tmp_path)[0] == 1
    assert "ingen eventyr" in capsys.readouterr().err
    assert check(tmp_path / "borte.txt") == (
        1,
        [f"{tmp_path / 'borte.txt'}: filen finnes ikke.", "Sjekket 1 fil og fant 1 feil."],
    )


def test_a_files_text_cannot_steer_the_terminal(tmp_path):
    _, lines = check(written(tmp_path, "a.txt", "# Start\nHei.\nVidere: \x1b[2Jborte"))
    assert "«?[2Jborte»" in lines[0]


def test_a_missing_sound_file_is_named(tmp_path):
    status, lines = check(written(tmp_path, "a.txt", "# A\n## B\nLyd: elv.wav\nElva bruser.\nSlutt"))
    assert status == 1 and any(":3: «elv.wav»: lydfilen finnes ikke" in line for line in lines)
