from pathlib import Path

import pytest

from assistant.errors import FileFault
from assistant.story.format.parser import parse_adventure
from assistant.story.route_faults import route_faults, surveyed


def faults_in(**sections):
    text = "".join(f"## {title}\nHei.\n{body}\n" for title, body in sections.items())
    adventure, faults = parse_adventure(text, Path("prøve.txt"))
    assert faults == []
    return [fault.cause for fault in route_faults(adventure, surveyed(adventure))]


def test_a_section_that_nothing_leads_to():
    assert faults_in(Start="Slutt", Loft="Slutt") == ["ingen vei fører til «Loft»."]


GATE = "Valg: vente -> Port\nValg: låse opp -> Mål\nKrever: nøkkel"


def test_a_loop_is_fine_when_the_flag_that_ends_it_is_always_there():
    assert faults_in(Start="Husk: nøkkel", Port=GATE, Mål="") == []


def test_a_loop_is_a_dead_end_for_a_party_that_missed_the_flag():
    start = "Valg: lete -> Skuff\nValg: løpe -> Port"
    causes = faults_in(Start=start, Skuff="Husk: nøkkel", Port=GATE, Mål="")
    assert len(causes) == 1
    assert causes[0].startswith("blindvei: fra «Port»")


def test_a_choice_whose_flag_comes_too_late():
    causes = faults_in(Start="Valg: gå -> Mål\nValg: fly -> Mål\nKrever: vinger", Mål="Husk: vinger")
    assert len(causes) == 1
    assert "«fly» kan aldri velges" in causes[0]


@pytest.mark.parametrize(
    ("challenge", "is_dead_end"),
    [("Lås: døra", True), ("Mørke: hula", True), ("Svar: egg", True), ("Kast: 6", False)],
)
def test_trying_again_is_a_way_out_only_when_luck_is_enough(challenge, is_dead_end):
    assert bool(faults_in(Start=f"{challenge}\nEllers: Start", Mål="")) is is_dead_end


def test_too_many_combinations_of_flags_are_refused(monkeypatch):
    monkeypatch.setattr("assistant.story.core.routes.MAX_POSITIONS", 100)
    sections = {}
    for n in range(10):
        sections[f"Rom{n}"] = f"Valg: ta -> Ting{n}\nKrever: ikke ting{n}\nValg: gå -> Rom{n + 1}"
        sections[f"Ting{n}"] = f"Husk: ting{n}"
    with pytest.raises(FileFault, match="færre flagg"):
        faults_in(**sections, Rom10="Valg: hjem -> Mål\nValg: ta en runde til -> Rom0", Mål="")


def test_flags_that_can_decide_nothing_more_do_not_multiply(monkeypatch):
    monkeypatch.setattr("assistant.story.core.routes.MAX_POSITIONS", 100)
    sections = {}
    for n in range(30):
        sections[f"Rom{n}"] = f"Valg: ta -> Ting{n}\nKrever: ikke ting{n}\nValg: gå -> Rom{n + 1}"
        sections[f"Ting{n}"] = f"Husk: ting{n}"
    assert faults_in(**sections, Rom30="") == []
