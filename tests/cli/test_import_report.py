"""`import` shows how it read a booklet, and `check` and `play` say what could not be followed."""

import json
import subprocess
import sys

import pytest

BOOKLET = """# Grøtfatet

## 1. Tunet

Grøten er borte!

Til spillederen: Katten har tatt den.

Vil dere gå til låven, gå til 2. Vil dere gå til brønnen, gå til 3.

[Spør naboen](naboen.md)

## 2. Låven

To rotter piler fram.

2 rotter: 1 hjerte, angrep 2, forsvar 3

Når dere har vunnet, gå til 4.

## 3. Brønnen

Kast terningen. Får dere 5 eller mer, gå til 4. Ellers, gå til 2.

## 4. Loftet

Nissen spør: «Hva er hvitt og daler ned?»

Svar: snø

Svarer dere riktig, gå til 5.

## 5. Festen

Dere får en tresleiv. SLUTT
"""
READING = """
1. Tunet
  Valg: «gå til låven» fører til «2. Låven».
  Valg: «gå til brønnen» fører til «3. Brønnen».
  Hemmelig: Til spillederen: Katten har tatt den.

2. Låven
  Kamp: 2 rotter (hjerter 1, angrep 2, forsvar 3). Etterpå går eventyret til «4. Loftet».

3. Brønnen
  Terningkast: terningen må vise minst 5. Klarer heltene det, går de til «4. Loftet». \
Ellers går de til «2. Låven».

4. Loftet
  Gåte: svaret er «snø». Etterpå går eventyret til «5. Festen».
  Hemmelig: Svar: snø

5. Festen
  Får: en tresleiv.
  Slutt: eventyret slutter her.

Dette kom ikke med:
  I «1. Tunet»: Bordvenn kan ikke følge lenken «Spør naboen», som fører til en annen fil (naboen.md).
"""


def bordvenn(*arguments, typed=""):
    command = [sys.executable, "-m", "assistant", *map(str, arguments)]
    return subprocess.run(command, input=typed, capture_output=True, encoding="utf-8", check=True)


def without_line_numbers(report):
    return "\n".join(line.partition(" (linje ")[0] for line in report.split("\n"))


@pytest.fixture
def booklet(tmp_path):
    (tmp_path / "hefte.md").write_text(BOOKLET, "utf-8")
    return tmp_path / "hefte.md"


def test_the_report_names_everything_with_its_section_for_a_booklet_and_for_an_adventure(booklet, tmp_path):
    for source, output in ((booklet, tmp_path / "a.txt"), (tmp_path / "a.txt", tmp_path / "b.txt")):
        assert READING in without_line_numbers(bordvenn("import", source, "-o", output).stderr)


def test_check_warns_of_what_cannot_be_followed(booklet):
    assert "advarsel: Se over «1. Tunet»: Bordvenn kan ikke følge" in bordvenn("check", booklet).stdout


def test_play_tells_the_adult_and_not_the_children(booklet):
    arguments = ("play", "--typed", "--mute", "--json", "--adventure", booklet)
    done = bordvenn(*arguments, typed="Ola er dverg\nstart eventyret\nneste\n")
    said = " ".join(json.loads(line).get("say", "") for line in done.stdout.splitlines())
    assert "naboen.md" in done.stderr and "Grøten er borte" in said and "naboen" not in said
