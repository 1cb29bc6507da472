"""A choice whose condition does not hold, through the real command."""

import pytest

from tests.typed_play import typed_play  # noqa: F401

BOXES = """# Eskene
## Loftet
Får: en liten nøkkel
Her står to esker. Hvor vil dere lete?
Valg: den gule eska -> Gul
Krever: liten nøkkel
Valg: den svarte eska -> Svart
Krever: hammer
Valg: gå til kjelleren -> Kjelleren
Krever: hammer
Slutt
## Gul
Der ligger en hammer.
Husk: hammer
Videre: Loftet
## Svart
Tom.
Slutt
## Kjelleren
Mørkt.
"""


@pytest.fixture(params=["du leder", "jeg leder"])
def play(request, typed_play, tmp_path):  # noqa: F811
    path = tmp_path / "eskene.txt"
    path.write_text(BOXES, "utf-8")
    opening = ("Ola er dverg", request.param, "start eskene")
    return lambda *lines: typed_play(*opening, *lines, options=["--adventure", path])


@pytest.mark.parametrize("line", ["den svarte eska", "vi åpner den svarte", "gå til kjelleren"])
def test_it_is_refused_and_the_open_one_is_offered_again(play, line):
    played = play(line)
    assert played.section == "loftet"
    assert "akkurat nå" in played.last
    assert "den gule eska" in played.last


def test_it_is_never_named(play):
    assert "svart" not in play("hjelp", "hva kan vi velge", "vet ikke").said


@pytest.mark.parametrize("line", ["den gule eska", "den gule", "eska", "ja"])
def test_the_last_open_choice_is_named_and_can_be_taken(play, line):
    played = play(line)
    assert "den gule eska" in played.replies[-2]["say"]
    assert played.section == "gul"


@pytest.mark.parametrize("line", ["den grønne eska", "jeg har en katt"])
def test_the_last_open_choice_is_not_taken_by_any_answer(play, line):
    assert play(line).section == "loftet"
